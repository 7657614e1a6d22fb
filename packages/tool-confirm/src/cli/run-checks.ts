import { type Check, CHECKS } from './checks.ts'
import type { Consent } from './consent.ts'
import type { Faults } from './line.ts'
import type { Settings } from './settings.ts'
import { Trial } from './trial.ts'
import { Broken, type Result, Skipped } from './verdicts.ts'

async function attempt({ promise, run }: Check, trial: Trial): Promise<Result> {
  function result(verdict: Result['verdict'], ...causes: string[]): Result {
    const { notes, line, isHearsay } = trial
    return { promise, verdict, notes: [...causes, ...notes], steps: [...line.steps], isHearsay }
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
  // If a call does not wait, each further prompt might run the tool without anybody's consent.
  let isHalted = false
  for (const check of CHECKS) {
    if (!settings.only.includes(check.name)) continue
    const trial = new Trial(settings, consent, faults)
    if (check.name === 'wire') yield withFaults(await attempt(check, trial), faults)
    else if (isHalted) {
      const notes = ['It needs a call that waits.']
      yield { promise: check.promise, verdict: 'skipped', notes, steps: [], isHearsay: false }
    } else {
      const result = await attempt(check, trial)
      isHalted = check.name === 'wait' && result.verdict !== 'held'
      yield result
    }
  }
}
