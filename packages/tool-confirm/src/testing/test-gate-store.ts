import { findUnknown } from '../server/schemas.ts'
import { type Awaitable, checkStore, type GateStore } from '../server/stores/contract.ts'
import { allowedChecks } from './suite/allowed.ts'
import { auditChecks } from './suite/audit.ts'
import type { Check } from './suite/check.ts'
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

const FEATURES = ['stop', 'inbox', 'retention', 'allowed', 'decided'] as const

/** The options of `testGateStore`. */
export interface StoreSuiteOptions {
  /** The runner's own function that declares a test. */
  test: (name: string, run: () => Promise<void>) => unknown
  /**
   * With `'retention'`, the store must forget what is over, with `'allowed'` serve `gate.listAllowed`,
   * and with `'decided'` have `decided` and `byId`. Stop and the inbox are always tested.
   */
  features?: readonly (typeof FEATURES)[number][]
}

const CHECKS: Check[] = [
  ...commitChecks,
  ...waitingChecks,
  ...ruleChecks,
  ...auditChecks,
  ...gateChecks,
  ...stopChecks,
  ...inboxChecks,
  ...allowedChecks,
  ...retentionChecks,
]

async function runCheck(check: Check, makeStore: MakeStore): Promise<void> {
  const made = await makeStore(check.retentionMs ? { retentionMs: check.retentionMs } : {})
  const opened = new Set<GateStore>()
  async function connect(): Promise<GateStore> {
    const store = typeof made === 'function' ? await made() : made
    opened.add(store)
    return store
  }
  try {
    const store = await connect()
    checkStore(store)
    await check.run(store, connect)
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
  const { test, features = [] } = options ?? {}
  if (typeof makeStore !== 'function' || typeof test !== 'function') {
    throw new TypeError('Call testGateStore(makeStore, { test }), with two functions.')
  }
  const stray = findUnknown(options, ['test', 'features'])
  if (stray) throw new TypeError(`testGateStore: ${stray}.`)
  const unknown = features.find((feature) => !FEATURES.includes(feature))
  if (unknown !== undefined) {
    const known = FEATURES.join(', ')
    throw new TypeError(`testGateStore: ${String(unknown)} is not a feature. Use ${known}.`)
  }
  for (const check of CHECKS) {
    if (check.needs && !features.includes(check.needs)) continue
    test(check.name, () => runCheck(check, makeStore))
  }
}
