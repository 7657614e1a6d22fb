import type { Awaitable, GateStore } from '../server/stores/contract.ts'
import { auditChecks } from './suite/audit.ts'
import type { Check, Feature } from './suite/check.ts'
import { commitChecks } from './suite/commit.ts'
import { gateChecks } from './suite/gate.ts'
import { inboxChecks } from './suite/inbox.ts'
import { retentionChecks } from './suite/retention.ts'
import { ruleChecks } from './suite/rules.ts'
import { stopChecks } from './suite/stop.ts'
import { waitingChecks } from './suite/waiting.ts'

/**
 * Makes empty storage for one test, and gives a store on it. To have the suite also act as a second
 * process, give a function that connects one more store each time that it is called.
 */
export type MakeStore = (options: {
  retentionMs?: number
}) => Awaitable<GateStore | (() => Awaitable<GateStore>)>

/** The options of `testGateStore`. */
export interface StoreSuiteOptions {
  /** The runner's own function that declares a test. */
  test: (name: string, run: () => Promise<void>) => unknown
  /** The optional parts that the store must have. By default, those whose methods it has. */
  features?: readonly Feature[]
}

const CHECKS: Check[] = [
  ...commitChecks,
  ...waitingChecks,
  ...ruleChecks,
  ...auditChecks,
  ...gateChecks,
  ...stopChecks,
  ...inboxChecks,
  ...retentionChecks,
]

const METHODS: Record<Feature, (keyof GateStore)[]> = {
  stop: ['stopRun', 'isStopped', 'watchRun'],
  inbox: ['inbox'],
  retention: [],
}

async function runCheck(check: Check, makeStore: MakeStore, required: boolean): Promise<void> {
  const made = await makeStore(check.retentionMs ? { retentionMs: check.retentionMs } : {})
  const opened = new Set<GateStore>()
  async function connect(): Promise<Required<GateStore>> {
    const store = typeof made === 'function' ? await made() : made
    opened.add(store)
    return store as Required<GateStore>
  }
  try {
    const store = await connect()
    const needed = check.feature ? METHODS[check.feature] : []
    const missing = needed.filter((method) => typeof store[method] !== 'function')
    if (missing.length === 0) await check.run(store, connect)
    else if (required || missing.length < needed.length) {
      throw new Error(`The store lacks ${missing.join(', ')}.`)
    }
  } finally {
    for (const store of opened) await store.close()
  }
}

/**
 * Declares the tests that every `GateStore` must pass, with any runner's `test`.
 *
 * @example
 * testGateStore(() => myStore({ table: crypto.randomUUID() }), { test })
 */
export function testGateStore(makeStore: MakeStore, options: StoreSuiteOptions): void {
  const { test, features } = options ?? {}
  if (typeof makeStore !== 'function' || typeof test !== 'function') {
    throw new TypeError('Call testGateStore(makeStore, { test }), with two functions.')
  }
  const unknown = features?.find((feature) => !Object.hasOwn(METHODS, feature))
  if (unknown !== undefined) {
    const known = Object.keys(METHODS).join(', ')
    throw new TypeError(`testGateStore: ${String(unknown)} is not a feature. Use ${known}.`)
  }
  for (const check of CHECKS) {
    const { name, feature } = check
    if (!feature || features?.includes(feature)) {
      test(name, () => runCheck(check, makeStore, true))
    } else if (!features && METHODS[feature].length > 0) {
      test(`if it has ${METHODS[feature][0]}, ${name}`, () => runCheck(check, makeStore, false))
    }
  }
}
