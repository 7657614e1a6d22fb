import { checkRunOptions } from './call/check-options.ts'
import { redeemReceipt } from './call/consume.ts'
import { modeOf } from './call/policy.ts'
import { resolveAnswer } from './call/resolve.ts'
import { stopCall, stopRun } from './call/stop.ts'
import { InputError } from './errors.ts'
import { createHandler } from './http/handler.ts'
import { streamRun } from './http/stream.ts'
import { readInbox } from './call/inbox.ts'
import { Ledger } from './ledger/ledger.ts'
import { findApproval, listPending } from './call/lookup.ts'
import { listRules, readAudit, revokeRule } from './call/records.ts'
import { resolveResult, stateOf } from './ledger/views.ts'
import { readGateOptions } from './options.ts'
import type { GateContext } from './runtime/context.ts'
import { Lifetime } from './runtime/lifetime.ts'
import { Backlog } from './runtime/outage.ts'
import { Presence } from './runtime/presence.ts'
import { RunState } from './runtime/run-state.ts'
import { createRunHandle } from './call/run.ts'
import { memoryStore } from './stores/memory/memory-store.ts'
import type { Gate, GateOptions, ResolveResult } from './types.ts'

function notAccepted(error: unknown): ResolveResult {
  if (error instanceof InputError) return { resolved: false, error: error.message }
  throw error
}

/**
 * Makes a gate: a tool behind it runs only once allowed, and once for each allow.
 *
 * @example
 * const gate = createGate({ tools: { read_file: { mode: 'allow' } } })
 * const terminal = gate.openRun({ user, session, emit }).guard('terminal', runCommand)
 */
export function createGate(options: GateOptions = {}): Gate {
  const settings = readGateOptions(options)
  const { limits } = settings
  const lifetime = new Lifetime()
  const ledger = new Ledger(options.store ?? memoryStore(), settings, (run) => lifetime.stop(run))
  const backlog = new Backlog()
  const presence = new Presence(ledger, limits)
  const context: GateContext = { settings, ledger, lifetime, backlog, presence, streams: new Map() }
  let closing: Promise<void> | undefined

  async function release(): Promise<void> {
    await backlog.close()
    await ledger.use((store) => store.close())
  }

  return {
    openRun(run) {
      checkRunOptions(run, limits)
      return createRunHandle(context, new RunState(context, run))
    },
    stream: (run, body) => streamRun(context, run, body),
    resolve: (answer) => resolveAnswer(context, answer).then(resolveResult, notAccepted),
    async getApproval(key) {
      const record = await findApproval(context, key)
      return record && stateOf(record)
    },
    async listWaiting({ user, session }) {
      checkRunOptions({ user, session }, limits)
      const waiting = await listPending(context, user, session)
      return waiting.filter(({ owner }) => !owner).map(stateOf)
    },
    cancel: (key) => stopCall(context, key).then(resolveResult),
    stop: (run) => stopRun(context, run),
    inbox: (page) => readInbox(context, page),
    modeOf: (toolName) => modeOf(settings.policyOf(toolName)),
    listRules: ({ user }) => listRules(context, user),
    revokeRule: ({ user, ruleId }) => revokeRule(context, user, ruleId),
    readAudit: (page) => readAudit(context, page),
    redeem: (receipt, call, execute) => redeemReceipt(context, receipt, call, execute),
    handler: (routes) => createHandler(context, routes?.authenticate),
    close: () => (closing ??= lifetime.close(release, limits.closeMs)),
  }
}
