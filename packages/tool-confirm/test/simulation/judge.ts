import { claimOf } from '../../src/core/approval/claim.ts'

const SAYS_IT_RAN = new Set(['running', 'done', 'failed'])

/**
 * Holds everything that is ever said about a call against what the call does, before or after.
 * `executionsOf` counts the runs of a call's tool so far.
 */
export class Judge<Call> {
  readonly #executionsOf: (call: Call) => number
  readonly #saidNotRun = new Map<Call, string>()
  readonly #lies: string[] = []

  constructor(executionsOf: (call: Call) => number) {
    this.#executionsOf = executionsOf
  }

  /** Notes a claim, in the words of `claimOf`. `speaker` names whatever made it. */
  hear(call: Call, claim: string, speaker: string) {
    if (claim === 'not-run') this.#saidNotRun.set(call, speaker)
    if (SAYS_IT_RAN.has(claim) && this.#executionsOf(call) === 0) {
      this.#lies.push(`${speaker} says ${claim}, and the call has not run`)
    }
  }

  /** Hears every state of every card in a store, however briefly it shows. */
  watch(store, callOf: (approval) => Call, claim = claimOf) {
    return store.watch((ref) => {
      const approval = store.get(ref)
      if (!approval) return
      const speaker = `the ${approval.status} card of ${JSON.stringify(approval.args)}`
      this.hear(callOf(approval), claim(approval), speaker)
    })
  }

  /** Throws if anything that was said so far has turned out false. */
  check() {
    const ran = [...this.#saidNotRun].filter(([call]) => this.#executionsOf(call) > 0)
    const [lie] = [...this.#lies, ...ran.map(([, who]) => `${who} says not-run, and the call ran`)]
    if (lie) throw new Error(`never misreported: ${lie}`)
  }
}
