import { expect } from 'vitest'
import { claimOf } from '../../src/core/approval/claim.ts'
import { openBench } from '../peers/bench.ts'
import { until } from './programs.ts'

/** A page with one turn on it, and a person who waits as long as a real program takes to ask. */
export function openPage() {
  const { store, run } = openBench()

  async function asked(index = 0) {
    await until(() => expect(store.list().length).toBeGreaterThan(index))
    return store.list()[index]
  }

  /** Presses the first button with this effect that is remembered for this long. */
  async function press(index, effect, remember?) {
    const approval = await asked(index)
    const choice = approval.choices.find(
      (one) => one.effect === effect && one.remember === remember,
    )
    await store.decide(approval, choice.id)
  }

  return { run, asked, press, claims: () => store.list().map(claimOf) }
}
