import type { ConfirmationRun } from '../../core/store/store-api.ts'

/** Keeps one value for each run, so that two adapters of one turn never ask or resume twice. */
export function perRun<Value>(create: () => Value): (run: ConfirmationRun) => Value {
  const values = new WeakMap<ConfirmationRun, Value>()
  return (run) => {
    if (!values.has(run)) values.set(run, create())
    return values.get(run)!
  }
}

const idsOf = perRun(() => new Set<string>())

/** An approval id that a run has not used: the protocol's own, numbered if it recurs. */
export function freshId(run: ConfirmationRun, id: string): string {
  const used = idsOf(run)
  let fresh = id
  for (let count = 2; used.has(fresh); count++) fresh = `${id}#${count}`
  used.add(fresh)
  return fresh
}
