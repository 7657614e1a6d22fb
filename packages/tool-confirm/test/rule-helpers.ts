import { grantOf } from '../src/core/rules/grants.ts'
import { findAllow } from '../src/core/rules/matcher.ts'
import { ruleFor } from '../src/core/rules/matching.ts'

const ALWAYS = { id: 'allow_session', effect: 'allow', remember: 'session' } as const

const subjectOf = ({ toolName, server }) => ({ user: 'ana', session: 'chat-1', toolName, server })

/** The rules that Always allow saves for these calls. */
export const rulesFor = (calls, reach?) =>
  calls.flatMap((call) => ruleFor(ALWAYS, subjectOf(call), grantOf(call, reach)) ?? [])

/** Whether a call runs unasked under these rules. */
export const runs = (rules, call, reach?) =>
  !!findAllow(rules, subjectOf(call), grantOf(call, reach))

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
