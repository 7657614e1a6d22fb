import { whyOf } from '../core/why.ts'
import { checkKey, checkRunOptions } from './call/check-options.ts'
import { CLAIM_SCOPE, claimScope, type ClaimsScopes } from './call/claim-scope.ts'
import { redeemReceipt } from './call/consume.ts'
import { refresh, stopCall, stopRun } from './call/ending.ts'
import { readInbox } from './call/inbox.ts'
import { listAllowed } from './call/list-allowed.ts'
import { listPending, withCurrentPicks } from './call/lookup.ts'
import { deadlineMs } from './call/new-record.ts'
import { modeOf } from './call/policy.ts'
import { listRules, readAudit, revokeRule } from './call/records.ts'
import { resolveAnswer } from './call/resolve.ts'
import { createRunHandle } from './call/run.ts'
import { InputError } from './errors.ts'
import { createHandler } from './http/handler.ts'
import { streamRun } from './http/stream.ts'
import { Ledger } from './ledger/ledger.ts'
import { resolveResult, stateOf } from './ledger/views.ts'
import { LIMITS } from './limits.ts'
import { readGateOptions } from './options.ts'
import type { GateContext } from './runtime/context.ts'
import { Lifetime } from './runtime/lifetime.ts'
import { Backlog } from './runtime/outage.ts'
import { Presence } from './runtime/presence.ts'
import { RunState } from './runtime/run-state.ts'
import { checkStore } from './stores/contract.ts'
import { memoryStore } from './stores/memory/memory-store.ts'
import type { Gate, GateOptions, ResolveResult } from './types.ts'

function notAccepted(error: unknown): ResolveResult {
  if (error instanceof InputError) return { resolved: false, error: error.message, why: error.why }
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
  const { store = memoryStore() } = options
  checkStore(store)
  const ledger = new Ledger(store, settings)
  const lifetime = new Lifetime()
  lifetime.noteTimeout(deadlineMs(settings.approverTimeoutMs))
  const backlog = new Backlog()
  const presence = new Presence(ledger, limits)
  const context: GateContext = { settings, ledger, lifetime, backlog, presence }
  let closing: Promise<void> | undefined

  async function release(): Promise<void> {
    await backlog.close()
    await ledger.use(() => store.close())
  }

  const gate: Gate & ClaimsScopes = {
    openRun(run) {
      checkRunOptions('openRun', run, limits)
      return createRunHandle(context, new RunState(context, run))
    },
    stream: (run, body) => streamRun(context, run, body),
    resolve: (answer) => resolveAnswer(context, answer).then(resolveResult, notAccepted),
    async getApproval(key) {
      checkKey('gate.getApproval', key, ['user', 'session', 'approvalId'])
      const record = await refresh(context, await ledger.find(key))
      const [current] =
        record?.phase === 'pending' ? await withCurrentPicks(context, [record]) : [record]
      return current && stateOf(current)
    },
    async listWaiting(chat) {
      const { user, session } = chat
      checkKey('gate.listWaiting', chat, ['user', 'session'])
      checkRunOptions('gate.listWaiting', { user, session }, limits)
      const waiting = await listPending(context, user, session)
      return waiting.filter(({ owner }) => !owner).map(stateOf)
    },
    listAllowed: (page = {}) => listAllowed(context, page),
    async cancel(key) {
      checkKey('gate.cancel', key, ['user', 'session', 'approvalId', 'why'])
      return resolveResult(await stopCall(context, key, whyOf(key)))
    },
    async stop(run) {
      checkKey('gate.stop', run, ['user', 'session', 'scope'])
      const key = { user: run.user, session: run.session, scope: run.scope ?? '' }
      checkRunOptions('gate.stop', key, limits)
      return stopRun(context, key)
    },
    async inbox(page) {
      checkKey('gate.inbox', page, ['user', 'roles', 'limit', 'cursor'])
      return readInbox(context, page)
    },
    modeOf: (toolName) => modeOf(settings.policyOf(toolName)),
    async listRules(owner) {
      checkKey('gate.listRules', owner, ['user'])
      return listRules(context, owner.user)
    },
    async revokeRule(rule) {
      checkKey('gate.revokeRule', rule, ['user', 'ruleId'])
      return revokeRule(context, rule.user, rule.ruleId)
    },
    async readAudit(page) {
      checkKey('gate.readAudit', page, ['user', 'limit', 'cursor'])
      return readAudit(context, page)
    },
    redeem: (receipt, call, execute) => redeemReceipt(context, receipt, call, execute),
    handler: (routes) => createHandler(context, routes),
    close: () => (closing ??= lifetime.close(release, limits.closeMs)),
    [CLAIM_SCOPE]: (run) => claimScope(context, run),
    [LIMITS]: limits,
  }
  return gate
}
