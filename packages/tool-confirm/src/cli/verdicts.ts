/** The backend broke the promise under check. The message says how. */
export class Broken extends Error {}

/** The promise cannot be put to the test on this backend. The message says why. */
export class Skipped extends Error {}

/** Nothing more can be checked, as with a wrong URL. */
export class CannotCheck extends Error {
  /** What to do about it. */
  readonly advice: string

  constructor(message: string, advice: string) {
    super(message)
    this.advice = advice
  }
}

/** One thing that went over the wire. */
export interface Step {
  line: string
  /** The same in a word or two, if it belongs in the outline of a check. */
  brief?: string
}

/** A witness is `untried` until it has counted a run, since a wrong one counts none too. */
export type Source = 'backend' | 'untried' | 'witness'

/** What came of one check. */
export interface Result {
  promise: string
  verdict: 'held' | 'broken' | 'skipped'
  notes: string[]
  steps: Step[]
  /** Who said whether the tool ran, if the verdict rests on that. */
  source?: Source
}
