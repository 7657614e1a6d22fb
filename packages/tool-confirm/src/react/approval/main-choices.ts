import { findChoice } from '../../core/approval/choices.ts'
import type { Approval, Choice } from '../../core/types.ts'
import { clip, fieldsOf } from '../text/call-text.ts'
import type { Translate } from '../labels/labels.ts'

type Kind = `${Choice['effect']}_${'once' | 'session' | 'always'}`

/** What a choice does, spelled like the standard ids. It names the choice's label. */
export const kindOf = ({ effect, remember }: Choice): Kind => `${effect}_${remember || 'once'}`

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
  const { command, cmd } = Object.fromEntries(fieldsOf(args))
  // A trailing ellipsis stands for any further arguments.
  const isExact = !covers.endsWith('…') && (command ?? cmd)?.trim() === covers
  return isExact ? t('thisCommand') : `“${clip(covers)}”`
}
