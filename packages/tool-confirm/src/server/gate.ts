import { redeemReceipt } from './call/consume.ts'
import type { GateContext } from './runtime/context.ts'
import { createHandler } from './http/handler.ts'
import { InputError, logFailure } from './errors.ts'
import { Ledger } from './ledger/ledger.ts'
import { Lifetime } from './runtime/lifetime.ts'
import { findApproval } from './ledger/lookup.ts'
import { memoryStore } from './stores/memory/memory-store.ts'
import { checkRunOptions, readGateOptions } from './options.ts'
import { Presence } from './runtime/presence.ts'
import { listRules, readAudit, revokeRule } from './ledger/records.ts'
import { resolveAnswer, stopCall } from './call/resolve.ts'
import { createRunHandle } from './runtime/run.ts'
import { RunState } from './runtime/run-state.ts'
import { streamRun } from './http/stream.ts'
import type { Gate, GateOptions, ResolveResult } from './types.ts'
import { stateOf } from './ledger/views.ts'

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
  const context: GateContext = { settings, ledger, lifetime, presence, streams: new Map() }
  let closing: Promise<void> | undefined

  return {
    openRun(run) {
      checkRunOptions(run)
      return createRunHandle(context, new RunState(lifetime, run))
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
        (error) => logFailure('the store did not close', error),
      )),
  }
}
