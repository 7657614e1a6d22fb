import { grantOf } from '../src/core/rules/grants.ts'
import { findAllow, ruleFor } from '../src/core/rules/matching.ts'

const ALWAYS = { id: 'allow_session', effect: 'allow', remember: 'session' } as const

const subjectOf = ({ toolName, server }) => ({ user: 'ana', session: 'chat-1', toolName, server })

/** Always allow, on top of any version of the matcher. */
export function remembering(matcher) {
  return {
    /** The rules that Always allow saves for these calls. */
    rulesFor: (calls, reach?) =>
      calls.flatMap(
        (call) => matcher.ruleFor(ALWAYS, subjectOf(call), matcher.grantOf(call, reach)) ?? [],
      ),
    /** Whether a call runs unasked under these rules. */
    runs: (rules, call, reach?) =>
      !!matcher.findAllow(rules, subjectOf(call), matcher.grantOf(call, reach)),
  }
}

export const { rulesFor, runs } = remembering({ grantOf, findAllow, ruleFor })

/** Whether Always allow on the first calls lets the last one run unasked. */
export const passes = (allowed, call, reach?) => runs(rulesFor(allowed, reach), call, reach)

export const call = (toolName, args) => ({ toolName, args })
export const sh = (command, more = {}) => call('terminal', { command, ...more })
export const edit = (path, more = {}) => call('edit_file', { path, ...more })

/** The number of runs and the seed of a property test. */
export const seeded = (runs: number) => ({
  numRuns: Number(process.env.RUNS ?? runs),
  seed: Number(process.env.SEED ?? 1),
})
