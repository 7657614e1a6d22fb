import type { Approval, Choice } from '../../core/types.ts'
import { defaultLabels } from '../labels/default-labels.ts'
import type { LabelName, Translate } from '../labels/labels.ts'
import { quotable } from '../text/call-text.ts'
import { spelledOut } from '../../core/words/hidden.ts'
import { partTexts, type RuleWords } from '../text/part-text.ts'
import { needsApprover } from '../text/status-text.ts'
import { mainChoices } from './main-choices.ts'

/** What a choice covers: a sentence, and the list that it points to if there are several parts. */
export interface Coverage {
  sentence: string
  items: string[]
}

/** The text of a choice's button: the protocol's own, or else by its effect and lifetime. */
export function choiceText(choice: Choice, approval: Approval, t: Translate): string {
  const { labelName = '' } = choice
  if (labelName in defaultLabels) return t(labelName as LabelName)
  if (choice.label) return spelledOut(choice.label)
  if (needsApprover(approval) && !choice.remember) return t('withdraw')
  if (choice === mainChoices(approval.choices).always) return t('allow_session')
  return t(`${choice.effect}_${choice.remember || 'once'}`)
}

function reachTexts(
  { effect, covers, parts }: Choice,
  approval: Approval,
  t: Translate,
  words: RuleWords,
): string[] {
  const [only] = parts?.length === 1 ? parts : []
  if (only?.kind === 'exact-command' && !only.folders) return [t('thisCommand')]
  if (parts) return partTexts(parts, t, words)
  if (!covers) return [t('matchingCalls')]
  // A server that sends no parts names a whole tool by its name, and the wider reading is the safe one.
  if (effect === 'deny' || covers === approval.toolName) {
    return [t('wholeTool', { tool: quotable(covers) })]
  }
  return [t('quoted', { text: quotable(covers) })]
}

/** What a remembering choice covers and for how long, said about `subject`. */
export function coverageOf(
  choice: Choice,
  approval: Approval,
  t: Translate,
  words: RuleWords,
  subject: string = choiceText(choice, approval, t),
): Coverage | undefined {
  // An agent's own option says what it covers, and the kit knows no more than that.
  if (!choice.remember || (choice.label && !choice.covers)) return undefined
  const texts = reachTexts(choice, approval, t, words)
  const isList = texts.length > 1
  const covers = isList ? t('coversList') : texts[0]!
  const sentence = t(`covers_${choice.remember}`, { choice: subject, covers })
  return {
    sentence: approval.untilReload ? t('untilReload', { sentence }) : sentence,
    items: isList ? texts : [],
  }
}

/** Why a call has no Always allow, or why no rule for reading covers it. */
export function whyItAsks(approval: Approval, t: Translate): string | undefined {
  const { alwaysAsks, approvers, choices } = approval
  const { always } = mainChoices(choices)
  if (always) return always.parts?.some(({ secret }) => secret) ? t('mayReadSecret') : undefined
  if (!alwaysAsks || approvers?.length) return undefined
  return t('alwaysAsks', { choice: t('allow_session'), why: t(`asks_${alwaysAsks}`) })
}
