import { whyOf } from '../core/why.ts'
import { checkKey, checkNames, checkRunOptions } from './call/check-options.ts'
import { claimScope } from './call/claim-scope.ts'
import { redeemReceipt } from './call/consume.ts'
import { refresh, stopCall, stopRun } from './call/ending.ts'
import { readInbox } from './call/inbox.ts'
import { listPending, withCurrentPicks } from './call/lookup.ts'
import { deadlineMs } from './call/new-record.ts'
import { listAllowed, readAudit } from './call/pages.ts'
import { modeOf } from './call/policy.ts'
import { resolveAnswer } from './call/resolve.ts'
import { createRunHandle } from './call/run.ts'
import { revokeRule } from './call/user-rules.ts'
import { InputError } from './errors.ts'
import { createHandler } from './http/handler.ts'
import { streamRun } from './http/stream.ts'
import { INTERNALS, type OwnGate } from './internals.ts'
import { Ledger } from './ledger/ledger.ts'
import { resolveResult, stateOf } from './ledger/views.ts'
import { readName } from './limits.ts'
import { readGateOptions } from './options.ts'
import type { GateContext } from './runtime/context.ts'
import { Lifetime } from './runtime/lifetime.ts'
import { Backlog } from './runtime/outage.ts'
import { Presence } from './runtime/presence.ts'
import { RunState } from './runtime/run-state.ts'
import { WaitingBytes } from './runtime/waiting-bytes.ts'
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
  const lifetime = new Lifetime()
  const ledger = new Ledger(store, settings, (run) => lifetime.stop(run))
  lifetime.noteTimeout(deadlineMs(settings.approverTimeoutMs))
  const backlog = new Backlog()
  const presence = new Presence(ledger, lifetime)
  const waitingBytes = new WaitingBytes()
  const context: GateContext = { settings, ledger, lifetime, backlog, presence, waitingBytes }
  const nameIn = <Key>(key: Key, name: keyof Key & string): string =>
    readName(name, key[name], limits)
  let closing: Promise<void> | undefined

  async function release(): Promise<void> {
    await backlog.close()
    await ledger.use(() => store.close())
  }

  const gate: OwnGate = {
    openRun(run) {
      checkRunOptions('openRun', run, limits)
      return createRunHandle(new RunState(context, run))
    },
    stream: (run, body) => streamRun(context, run, body),
    resolve: (answer) => resolveAnswer(context, answer).then(resolveResult, notAccepted),
    async getApproval(key) {
      checkKey('gate.getApproval', key, ['user', 'session', 'approvalId'])
      const record = await refresh(context, await ledger.find(key))
      if (record?.phase !== 'pending') return record && stateOf(record)
      return (await withCurrentPicks(context, [record])).map(stateOf)[0]
    },
    async listWaiting(chat) {
      checkNames('gate.listWaiting', chat, ['user', 'session'])
      const waiting = await listPending(context, nameIn(chat, 'user'), nameIn(chat, 'session'))
      return waiting.filter(({ owner }) => !owner).map(stateOf)
    },
    async listAllowed(page = {}) {
      checkNames('gate.listAllowed', page, ['limit', 'cursor'])
      return listAllowed(context, page)
    },
    async cancel(key) {
      checkKey('gate.cancel', key, ['user', 'session', 'approvalId', 'why'])
      return resolveResult(await stopCall(context, key, whyOf(key)))
    },
    async stop(run) {
      checkKey('gate.stop', run, ['user', 'session', 'scope'])
      const chat = { user: nameIn(run, 'user'), session: nameIn(run, 'session') }
      return stopRun(context, { ...chat, scope: nameIn(run, 'scope') })
    },
    async inbox(page) {
      checkNames('gate.inbox', page, ['user', 'roles', 'limit', 'cursor'])
      return readInbox(context, page)
    },
    modeOf: (toolName) => modeOf(settings.policyOf(toolName)),
    async listRules(owner) {
      // Each rule says which chat it is for, so a chat's key may stand for its user.
      checkNames('gate.listRules', owner, ['user', 'session'])
      return structuredClone((await ledger.rules({ user: nameIn(owner, 'user') })).rules)
    },
    async revokeRule(rule) {
      checkKey('gate.revokeRule', rule, ['user', 'ruleId'])
      return revokeRule(context, nameIn(rule, 'user'), nameIn(rule, 'ruleId'))
    },
    async readAudit(page) {
      checkNames('gate.readAudit', page, ['user', 'limit', 'cursor'])
      return readAudit(context, { ...page, user: nameIn(page, 'user') })
    },
    redeem: (receipt, call, execute) => redeemReceipt(context, receipt, call, execute),
    handler: (routes) => createHandler(context, routes),
    close: () => (closing ??= lifetime.close(release, limits.closeMs)),
    [INTERNALS]: { claimScope: (run) => claimScope(context, run), limits, mask: settings.mask },
  }
  return gate
}
