import { createMockBackend } from 'mock-agent'
import { memoryStore } from 'tool-confirm/server'
import type { Server } from './servers.ts'

/** Where the stories' gate listens. */
export const confirmUrl = '/api/tool-confirm'

const HISTORY = [
  ['terminal', { command: 'git log -n 3' }, 'allow_session'],
  ['web_search', { query: 'retry backoff' }, 'allow_always'],
  ['python', { code: 'print(1)' }, 'deny_session'],
] as const

/** A real gate to which nothing has happened yet. */
export function newGate(): Server {
  return createMockBackend({ paceMs: 5 }).fetch
}

/** A real gate that has remembered three decisions, and run one call by a rule. */
export async function gateWithHistory(): Promise<Server> {
  const { gate, fetch } = createMockBackend()
  const owner = { user: 'demo', session: 'chat' }
  const run = gate.openRun(owner)
  for (const [toolName, args, decision] of HISTORY) {
    const { approvalId } = await run.request({ toolName, args })
    await gate.resolve({ ...owner, approvalId, decision })
    await run.consume({ approvalId, toolName, args }, () => 'ok')
  }
  await run.guard('terminal', () => 'ok')({ command: 'git log --stat' }, { toolCallId: 'call_0' })
  return fetch
}

/** A real gate with two rules that a person picked, one of which is used up. */
export async function gateWithPicks(): Promise<Server> {
  const { gate, fetch } = createMockBackend()
  const owner = { user: 'demo', session: 'chat' }
  const run = gate.openRun(owner)
  const reach = { any: ['order_id'], upTo: { amount_cents: 5000 } }
  for (const [method, times] of [
    ['voucher', 1],
    ['card', 10],
  ] as const) {
    const call = {
      toolName: 'refund_order',
      args: { order_id: 'A-1041', amount_cents: 1200, method },
    }
    const { approvalId } = await run.request(call)
    await gate.resolve({ ...owner, approvalId, decision: 'allow_session', reach, times })
    await run.consume({ ...call, approvalId }, () => 'ok')
    await run.guard(call.toolName, () => 'ok')(call.args)
  }
  return fetch
}

/** A real gate whose calls ended in several ways without running, and whose one rule was revoked. */
export async function gateWithEndings(): Promise<Server> {
  const { gate, fetch } = createMockBackend()
  const owner = { user: 'demo', session: 'chat' }
  const run = gate.openRun({ ...owner, scope: 'turn' })
  async function ask(command: string): Promise<typeof owner & { approvalId: string }> {
    const { approvalId } = await run.request({ toolName: 'terminal', args: { command } })
    return { ...owner, approvalId }
  }
  await gate.cancel(await ask('npm publish'))
  await gate.resolve({ ...(await ask('git log -n 3')), decision: 'allow_always' })
  await ask('git push')
  await gate.stop({ ...owner, scope: 'turn' })
  for (const { id } of await gate.listRules(owner))
    await gate.revokeRule({ user: 'demo', ruleId: id })
  return fetch
}

/** A real gate whose store holds a rule of 0.1.0 for which there is no longer a key. */
export async function gateWithOldRule(): Promise<Server> {
  const match = { reach: 'command', keys: ['npm install'], context: '{}' }
  const rule = { id: 'old', effect: 'allow', toolName: 'terminal', match, covers: 'npm install …' }
  const store = memoryStore()
  // Today's type has no match of that format.
  await store.commit({ user: 'demo', addRule: { ...rule, user: 'demo', createdAt: 0 } as never })
  return createMockBackend({ store }).fetch
}

/** A real gate at which a call has been waiting since before the page loaded. */
export async function gateWithWaitingCall(): Promise<Server> {
  const { gate, fetch } = createMockBackend()
  const run = gate.openRun({ user: 'demo', session: 'chat' })
  await run.request({ toolName: 'terminal', args: { command: 'git push origin main' } })
  return fetch
}

/** A gate that is down. */
export function brokenGate(): Server {
  return () => new Response(null, { status: 503 })
}

/** A gate that never replies. */
export function silentGate(): Server {
  return () => new Promise(() => {})
}
