import { redeemReceipt } from './consume.ts'
import type { Context } from './context.ts'
import { createHandler } from './handler.ts'
import { Ledger, report } from './ledger.ts'
import { Lifetime } from './lifetime.ts'
import { InputError } from './limits.ts'
import { findApproval } from './lookup.ts'
import { memoryStore } from './memory-store.ts'
import { checkRunOptions, readGateOptions } from './options.ts'
import { Presence } from './presence.ts'
import { listRules, readAudit, revokeRule } from './records.ts'
import { resolveAnswer, stopCall } from './resolve.ts'
import { createRun } from './run.ts'
import { RunState } from './run-state.ts'
import { streamRun } from './stream.ts'
import type { Gate, GateOptions, ResolveResult } from './types.ts'
import { stateOf } from './views.ts'

function notAccepted(error: unknown): ResolveResult {
  if (error instanceof InputError) return { resolved: false, error: error.message }
  throw error
}

/** Makes a gate: a tool behind it runs only once allowed, and once for each allow. */
export function createGate(options: GateOptions = {}): Gate {
  const settings = readGateOptions(options)
  const ledger = new Ledger(options.store ?? memoryStore(), settings)
  const lifetime = new Lifetime()
  const presence = new Presence(ledger)
  const context: Context = { settings, ledger, lifetime, presence, streams: new Map() }
  let closing: Promise<void> | undefined

  return {
    openRun(run) {
      checkRunOptions(run)
      return createRun(context, new RunState(lifetime, run))
    },
    stream: (run, body) => streamRun(context, run, body),
    resolve: (answer) => resolveAnswer(context, answer).catch(notAccepted),
    async getApproval(key) {
      const record = await findApproval(context, key)
      return record && stateOf(record)
    },
    cancel: (key) => stopCall(context, key),
    modeOf: (toolName) => settings.tools.get(toolName)?.mode ?? 'ask',
    listRules: ({ user }) => listRules(context, user),
    revokeRule: ({ user, ruleId }) => revokeRule(context, user, ruleId),
    readAudit: (page) => readAudit(context, page),
    redeem: (receipt, call, execute) => redeemReceipt(context, receipt, call, execute),
    handler: (routes) => createHandler(context, routes?.authenticate),
    close: () =>
      (closing ??= lifetime.close(
        async () => ledger.use((store) => store.close()),
        (error) => report('the store did not close', error),
      )),
  }
}
