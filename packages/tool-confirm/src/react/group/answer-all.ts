import { findChoice } from '../../core/approval/choices.ts'
import { callKey } from '../../core/approval/keys.ts'
import type { Approval, CallRef, Choice } from '../../core/types.ts'
import type { Kit } from '../provider/context.ts'
import { needsApprover } from '../text/status-text.ts'

type Page = Pick<Kit, 'store' | 'registry' | 'readOnly'>

function hasMountedButtons({ registry }: Page, call: Approval): boolean {
  return [...registry.claims.get(callKey(call))].some(({ choices }) => choices?.size !== 0)
}

function needsOwnPress({ registry }: Page, call: Approval): boolean {
  return !!call.deliberate || [...registry.claims.get(callKey(call))].some(({ danger }) => danger)
}

/** Deny all overturns a staged allow. Allow all passes by any staged answer, an open edit and danger. */
function takesAnswer(page: Page, call: Approval, effect: Choice['effect']): boolean {
  if (page.readOnly || needsApprover(call)) return false
  if (effect === 'deny') return call.choice?.effect !== 'deny'
  return !call.choice && !page.store.drafts.get(call).editing && !needsOwnPress(page, call)
}

/** Gives one answer, remembered for nothing, to each of these calls that is drawn and takes it. */
export function answerAll(page: Page, refs: CallRef[], effect: Choice['effect']): void {
  const { store } = page
  const calls = refs
    .flatMap((ref) => store.get(ref) ?? [])
    .filter((call) => hasMountedButtons(page, call) && takesAnswer(page, call, effect))
  // A batch leaves with its last answer, so no allow may still be staged by then.
  for (const call of calls) store.undo(call)
  for (const call of calls) {
    const choice = findChoice(call.choices, effect)
    if (choice) void store.decide(call, choice.id)
  }
}
