import type { CoveredPart } from '../../core/rules/covered-part.ts'
import { namesUnit } from '../../core/rules/units.ts'
import type { Approval, Declaration, PickOffer } from '../../core/types.ts'
import { oneLine } from '../../core/words/clip.ts'
import { amountText } from '../../core/words/converted.ts'
import { type Field, type FieldHints, memberField, wholeCall } from '../../core/words/fields.ts'
import { memberOf } from '../../core/words/schema.ts'
import type { Translate } from '../labels/labels.ts'
import { eitherOf, quotable } from './call-text.ts'

/** What is known of a tool's arguments where one of its rules is worded. */
export interface RuleWords {
  toolName?: string
  declaration?: Declaration
  fields?: FieldHints
  locale?: string
}

function quoted(text: string, t: Translate): string {
  return t('quoted', { text: quotable(text) })
}

/** A longer list of arguments is cut short. The card shows them all. */
const MAX_NAMES = 6

/** An argument, labelled as its card does. */
function fieldOf(name: string, words: RuleWords, part?: CoveredPart): Field {
  const { declaration, fields } = words
  const field = memberField(wholeCall({ args: {}, declaration }, fields), name, part?.upTo?.[name])
  const title = !field.hint.label && oneLine(memberOf(part?.titles, name))
  return title ? { ...field, label: title } : field
}

function allOf(texts: string[], t: Translate): string {
  const [first, second = ''] = [texts.slice(0, -1).join(', '), texts.at(-1)]
  return first ? t('both', { first, second }) : second
}

function namesText(names: string[], t: Translate, words: RuleWords, part?: CoveredPart): string {
  const texts = names.slice(0, MAX_NAMES).map((name) => quoted(fieldOf(name, words, part).label, t))
  return allOf(names.length > MAX_NAMES ? [...texts, '…'] : texts, t)
}

function pickedText(part: CoveredPart, t: Translate, words: RuleWords): string {
  const { free = [], upTo = {}, pinned = [] } = part
  const nameOf = (name: string): string => namesText([name], t, words, part)
  // A limit is money only while its currency is pinned.
  const lacksUnit = free.some(namesUnit)
  const limits = Object.entries(upTo).map(([name, raw]) => {
    const field = fieldOf(name, words, part)
    const amount = !lacksUnit && amountText(field, words.locale)
    const limit = amount && field.hint.divideBy ? `${amount} (${raw})` : amount || `${raw}`
    return t('pickedUpTo', { name: nameOf(name), limit })
  })
  const terms = [...limits, ...free.map((name) => t('pickedAny', { name: nameOf(name) }))]
  if (terms.length === 0) return t('partSameArguments')
  if (pinned.length > 0) terms.push(t('pickedSame', { names: namesText(pinned, t, words, part) }))
  return t('partPicked', { terms: allOf(terms, t) })
}

function thingText(part: CoveredPart, folders: string, t: Translate, words: RuleWords): string {
  const { kind, text, free = [] } = part
  const name = quoted(text ?? '', t)
  const title = part.title ?? (text === words.toolName && oneLine(words.declaration?.title))
  const tool = title ? quoted(title, t) : quotable(text ?? '')
  switch (kind) {
    case 'read-only':
      return t('partReadOnly')
    case 'cd':
      return t('partCd', { folders })
    case 'command':
      return quoted(`${text} …`, t)
    case 'exact-command':
      return text ? t('partExactCommand', { command: name }) : t('partOneCommand')
    case 'folder':
      return t('partFolder', { folder: name })
    case 'file':
      return text ? t('partFile', { file: name }) : t('partOneFile')
    case 'origin':
      return t('partOrigin', { origin: name })
    case 'tool':
      return t('wholeTool', { tool })
    case 'read':
      return t('partRead', { tool })
    case 'reads':
      return text ? t('partServerReads', { server: quotable(text) }) : t('partAppReads')
    case 'new-text':
      return t('partNewText', { names: namesText(free, t, words, part) })
    case 'picked':
      return pickedText(part, t, words)
    case 'retired':
      return t('partRetired', { text: name })
    case 'exact-arguments':
      return t('partSameArguments')
  }
}

/** Each thing that a rule covers, in plain words. */
export function partTexts(
  parts: readonly CoveredPart[],
  t: Translate,
  words: RuleWords = {},
): string[] {
  return parts.map((part) => {
    const folders = eitherOf(part.folders?.map((folder) => quoted(folder, t)) ?? [], t)
    let text = thingText(part, folders, t, words)
    if (folders && part.kind !== 'cd') text = t('partInFolders', { part: text, folders })
    if (part.sameSite) text = t('partSameSite', { part: text })
    if (part.pinned?.length && part.kind !== 'picked')
      text = t('partPinned', { part: text, names: namesText(part.pinned, t, words, part) })
    return text
  })
}

/** What a rule covers, in short. */
export function coversText(
  { covers, parts }: NonNullable<Approval['rule']>,
  t: Translate,
  words?: RuleWords,
): string {
  const texts = parts?.map((part) =>
    part.kind === 'command' && !part.folders && !part.pinned
      ? `${quotable(part.text!)} …`
      : partTexts([part], t, words),
  )
  return texts?.join(' · ') ?? quotable(covers)
}

/** The rule that a record names, in short. That of a denial says that it blocks. */
export function ruleText(
  rule: NonNullable<Approval['rule']>,
  status: Approval['status'] | undefined,
  t: Translate,
  words: RuleWords,
): string {
  return status === 'denied'
    ? t('blockRule', { covers: t('wholeTool', { tool: quotable(rule.covers) }) })
    : t('rule', { covers: coversText(rule, t, words) })
}

/** Why the rule that came closest did not answer a call. */
export function missedText(
  { differs }: NonNullable<PickOffer['missed']>,
  t: Translate,
  words: RuleWords,
): string {
  return differs.length > 0
    ? t('ruleDiffers', { names: namesText(differs, t, words) })
    : t('ruleUsedUp')
}
