import { type Check, CHECKS } from './checks.ts'
import type { Consent } from './consent.ts'
import type { Faults } from './line.ts'
import type { Settings } from './options.ts'
import { Trial } from './trial.ts'
import { ADVICE, Broken, CannotCheck, type Result, Skipped } from './verdicts.ts'

/** The first check shows that it is safe to go on, and the last judges whatever was read. */
export const OPTIONAL: Check[] = CHECKS.slice(1, -1)

/** The checks to run, in their order. */
export function selectChecks(only?: string[]): Check[] {
  const names = CHECKS.map(({ name }) => name)
  const unknown = only?.find((name) => !names.includes(name))
  if (unknown !== undefined) {
    throw new Error(`There is no check "${unknown}". --only takes ${names.join(', ')}.`)
  }
  return CHECKS.filter((check) => !only || only.includes(check.name) || !OPTIONAL.includes(check))
}

async function attempt({ promise, run }: Check, trial: Trial): Promise<Result> {
  let verdict: Result['verdict'] = 'held'
  try {
    await run(trial)
  } catch (error) {
    if (!(error instanceof Broken || error instanceof Skipped)) throw error
    verdict = error instanceof Broken ? 'broken' : 'skipped'
    trial.notes.unshift(error.message)
  }
  return { promise, verdict, notes: trial.notes, steps: [...trial.steps], source: trial.source }
}

/** Runs the checks one after another. */
export async function* runChecks(
  checks: Check[],
  settings: Settings,
  consent: Consent,
): AsyncGenerator<Result> {
  const faults: Faults = new Map()
  let first: Result | undefined
  for (const check of checks) {
    const { promise } = check
    // If a call does not wait, each further prompt might run the tool without anybody's consent.
    if (first?.verdict !== 'held' && OPTIONAL.includes(check)) {
      yield { promise, verdict: 'skipped', notes: ['It needs the first check to hold.'], steps: [] }
      continue
    }
    const trial = new Trial(settings, consent, faults)
    const result = await attempt(check, trial).finally(() => trial.tidyUp())
    first ??= result
    const isFaulty = check.name === 'wire' && faults.size > 0
    yield isFaulty
      ? { promise, verdict: 'broken', notes: [...faults.keys()], steps: [...faults.values()] }
      : result
  }
  if (first?.verdict === 'skipped' && faults.size === 0) {
    throw new CannotCheck('No promise could be checked.', ADVICE.first)
  }
}
