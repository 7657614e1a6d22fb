import type { Scenario } from '../turn.ts'
import { basics } from './basics.ts'
import { cards } from './cards.ts'
import { improvise } from './improvise.ts'
import { supportDesk } from './support-desk.ts'
import { trouble } from './trouble.ts'

/** The scenarios under the headings by which the demo lists them. */
export const scenarioGroups: Record<string, Scenario[]> = {
  Deciding: [...basics, supportDesk],
  'Seeing what will run': cards,
  'When it goes wrong': trouble,
}

/** Every scripted scenario. */
export const scenarios: Scenario[] = Object.values(scenarioGroups).flat()

const normalise = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase()

/** The scenario whose prompt or id a message is, or else a reply made up from its words. */
export function pickScenario(message: string): Scenario {
  const text = normalise(message)
  const scripted = scenarios.find(({ id, prompt }) => text === id || text === normalise(prompt))
  return scripted ?? improvise(message)
}

export type { Scenario }
