import { type Check, CHECKS } from './checks.ts'
import type { Consent } from './consent.ts'
import type { Faults } from './line.ts'
import type { Settings } from './settings.ts'
import { Trial } from './trial.ts'
import { Broken, CannotCheck, type Result, Skipped } from './verdicts.ts'

async function attempt({ promise, run }: Check, trial: Trial): Promise<Result> {
  function result(verdict: Result['verdict'], ...causes: string[]): Result {
    const { notes, line, source } = trial
    return { promise, verdict, notes: [...causes, ...notes], steps: [...line.steps], source }
  }

  try {
    await run(trial)
    return result('held')
  } catch (error) {
    if (error instanceof Broken) return result('broken', error.message)
    if (error instanceof Skipped) return result('skipped', error.message)
    throw error
  } finally {
    await trial.tidyUp()
  }
}

function withFaults(result: Result, faults: Faults): Result {
  if (faults.size === 0) return result
  return { ...result, verdict: 'broken', notes: [...faults.keys()], steps: [...faults.values()] }
}

/** Runs the checks one after another. */
export async function* runChecks(settings: Settings, consent: Consent): AsyncGenerator<Result> {
  const faults: Faults = new Map()
  let first: Result | undefined
  for (const check of CHECKS.filter(({ name }) => settings.only.includes(name))) {
    const { name, promise } = check
    // If a call does not wait, each further prompt might run the tool without anybody's consent.
    if (first && first.verdict !== 'held' && name !== 'wire') {
      yield { promise, verdict: 'skipped', notes: ['It needs the first check to hold.'], steps: [] }
      continue
    }
    const result = await attempt(check, new Trial(settings, consent, faults))
    first ??= result
    yield name === 'wire' ? withFaults(result, faults) : result
  }
  if (first?.verdict === 'skipped' && faults.size === 0) {
    throw new CannotCheck('No promise could be checked.', 'See why the first was skipped.')
  }
}
