import type { ConfirmationRun } from '../../core/store/store-api.ts'

/** Keeps one value for each run, so that two adapters of one turn never ask or resume twice. */
export function perRun<Value>(create: () => Value): (run: ConfirmationRun) => Value {
  const values = new WeakMap<ConfirmationRun, Value>()
  return (run) => {
    if (!values.has(run)) values.set(run, create())
    return values.get(run)!
  }
}
