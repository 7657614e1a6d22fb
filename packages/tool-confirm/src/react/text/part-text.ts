import type { CoveredPart } from '../../core/rules/covered-part.ts'
import type { Approval } from '../../core/types.ts'
import { inWords } from '../../core/words/titles.ts'
import type { Translate } from '../labels/labels.ts'
import { eitherOf, quotable } from './call-text.ts'

function quoted(text: string, t: Translate): string {
  return t('quoted', { text: quotable(text) })
}

/** A longer list of arguments is cut short. The card shows them all. */
const MAX_NAMES = 6

function namesText(names: string[], t: Translate): string {
  const texts = names.slice(0, MAX_NAMES).map((name) => quoted(inWords(name), t))
  const second = names.length > MAX_NAMES ? '…' : (texts.pop() ?? '')
  return texts.length > 0 ? t('both', { first: texts.join(', '), second }) : second
}

function thingText({ kind, text, free = [] }: CoveredPart, folders: string, t: Translate): string {
  const name = quoted(text ?? '', t)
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
      return t('wholeTool', { tool: quotable(text ?? '') })
    case 'read':
      return t('partRead', { tool: quotable(text ?? '') })
    case 'reads':
      return text ? t('partServerReads', { server: quotable(text) }) : t('partAppReads')
    case 'new-text':
      return t('partNewText', { names: namesText(free, t) })
    case 'retired':
      return t('partRetired', { text: name })
    case 'exact-arguments':
      return t('partSameArguments')
  }
}

/** Each thing that a rule covers, in plain words. */
export function partTexts(parts: readonly CoveredPart[], t: Translate): string[] {
  return parts.map((part) => {
    const folders = eitherOf(part.folders?.map((folder) => quoted(folder, t)) ?? [], t)
    let text = thingText(part, folders, t)
    if (folders && part.kind !== 'cd') text = t('partInFolders', { part: text, folders })
    if (part.sameSite) text = t('partSameSite', { part: text })
    if (part.pinned?.length)
      text = t('partPinned', { part: text, names: namesText(part.pinned, t) })
    return text
  })
}

/** What a rule covers, in short. */
export function coversText({ covers, parts }: NonNullable<Approval['rule']>, t: Translate): string {
  const texts = parts?.map((part) =>
    part.kind === 'command' && !part.folders && !part.pinned
      ? `${quotable(part.text!)} …`
      : partTexts([part], t),
  )
  return texts?.join(' · ') ?? quotable(covers)
}

/** The rule that a record names, in short. That of a denial says that it blocks. */
export function ruleText(
  rule: NonNullable<Approval['rule']>,
  status: Approval['status'] | undefined,
  t: Translate,
): string {
  return status === 'denied'
    ? t('blockRule', { covers: t('wholeTool', { tool: quotable(rule.covers) }) })
    : t('rule', { covers: coversText(rule, t) })
}
