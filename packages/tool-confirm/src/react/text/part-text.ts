import type { CoveredPart } from '../../core/rules/covered-part.ts'
import type { Approval } from '../../core/types.ts'
import type { Translate } from '../labels/labels.ts'
import { eitherOf, quotable } from './call-text.ts'

function quoted(text: string, t: Translate): string {
  return t('quoted', { text: quotable(text) })
}

function thingText({ kind, text }: CoveredPart, folders: string, t: Translate): string {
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
    case 'exact-arguments':
      return t('partSameArguments')
  }
}

/** Each thing that a rule covers, in plain words. */
export function partTexts(parts: readonly CoveredPart[], t: Translate): string[] {
  return parts.map((part) => {
    const folders = eitherOf(part.folders?.map((folder) => quoted(folder, t)) ?? [], t)
    const thing = thingText(part, folders, t)
    return folders && part.kind !== 'cd' ? t('partInFolders', { part: thing, folders }) : thing
  })
}

/** What a rule covers, in short. */
export function coversText({ covers, parts }: NonNullable<Approval['rule']>, t: Translate): string {
  const texts = parts?.map((part) =>
    part.kind === 'command' && !part.folders ? `${quotable(part.text!)} …` : partTexts([part], t),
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
