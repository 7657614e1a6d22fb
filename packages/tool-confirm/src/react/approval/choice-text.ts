import { grantOf } from '../../core/rules/grants.ts'
import type { Approval, Choice } from '../../core/types.ts'
import type { Translate } from '../labels/labels.ts'
import { clip, fieldsOf } from '../text/call-text.ts'
import { mainChoices } from './main-choices.ts'

/** The text of a choice's button: the protocol's own, or else by its effect and lifetime. */
export function choiceText(choice: Choice, { choices }: Approval, t: Translate): string {
  if (choice.label) return choice.label
  if (choice === mainChoices(choices).always) return t('allow_session')
  return t(`${choice.effect}_${choice.remember || 'once'}`)
}

/** Whether a choice covers this very command line, and no other. */
function coversOnlyThisCommand({ effect, covers }: Choice, approval: Approval): boolean {
  const { command, cmd } = Object.fromEntries(fieldsOf(approval.args))
  if (effect === 'deny' || (command ?? cmd)?.trim() !== covers) return false
  return (grantOf(approval)?.match.reach ?? 'exact') === 'exact'
}

function reachText(choice: Choice, approval: Approval, t: Translate): string {
  const { covers } = choice
  if (!covers) return t('matchingCalls')
  // A command can be spelt like its tool. Then the wider reading is the safe one to show.
  if (covers === approval.toolName) return t('wholeTool', { tool: clip(covers) })
  return coversOnlyThisCommand(choice, approval) ? t('thisCommand') : `“${clip(covers)}”`
}

/** What a remembering choice covers and for how long, as a sentence about `subject`. */
export function coversText(
  choice: Choice,
  approval: Approval,
  t: Translate,
  subject: string = choiceText(choice, approval, t),
): string | undefined {
  if (!choice.remember) return undefined
  return t(`covers_${choice.remember}`, { choice: subject, covers: reachText(choice, approval, t) })
}
