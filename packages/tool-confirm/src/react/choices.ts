import { findChoice } from '../core/choices.ts'
import type { Approval, Choice } from '../core/types.ts'
import { isRecord } from '../core/values.ts'
import { clip, textOf } from './call-text.ts'
import type { Translate } from './labels.ts'

/** The choices behind Allow, Always allow and Deny. A request may lack any of them. */
export const mainChoices = (
  choices: Choice[],
): [allow?: Choice, always?: Choice, deny?: Choice] => [
  findChoice(choices, 'allow'),
  findChoice(choices, 'allow', 'session') ?? findChoice(choices, 'allow', 'always'),
  findChoice(choices, 'deny') ?? choices.find(({ effect }) => effect === 'deny'),
]

/** What a remembering choice covers, in words. */
export const reachOf = ({ covers }: Choice, { toolName, args }: Approval, t: Translate): string => {
  if (!covers) return t('matchingCalls')
  if (covers === toolName) return t('wholeTool', { tool: clip(covers) })
  // A trailing ellipsis stands for any further arguments.
  const { command, cmd } = isRecord(args) ? args : {}
  const isExact = !covers.endsWith('…') && textOf(command ?? cmd).trim() === covers
  return isExact ? t('thisCommand') : `“${clip(covers)}”`
}
