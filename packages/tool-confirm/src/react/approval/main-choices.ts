import { findChoice } from '../../core/approval/choices.ts'
import type { Choice } from '../../core/types.ts'

/** The choices behind Allow, Always allow and Deny. A request may lack any of them. */
type MainChoices = Partial<Record<'allow' | 'always' | 'deny', Choice>>

/** Stands unseen where Always allow may yet be offered, so that no button moves when it is. */
export const LATE_ALWAYS: Choice = { id: 'allow_session', effect: 'allow', remember: 'session' }

/** Picks the main choices by what they do, whatever their ids. */
export function mainChoices(choices: Choice[]): MainChoices {
  return {
    allow: findChoice(choices, 'allow'),
    always: findChoice(choices, 'allow', 'session') ?? findChoice(choices, 'allow', 'always'),
    deny: findChoice(choices, 'deny') ?? choices.find(({ effect }) => effect === 'deny'),
  }
}

/** The choices that go behind More. */
export function otherChoices(choices: Choice[]): Choice[] {
  const main = Object.values(mainChoices(choices))
  return choices.filter((choice) => !main.includes(choice))
}
