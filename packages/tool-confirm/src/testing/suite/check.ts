import type { Rule } from '../../core/types.ts'
import type { AuditEvent } from '../../protocol/wire.ts'
import type { Awaitable, GateStore, StoredApproval } from '../../server/stores/contract.ts'

/** One test of a store. `connect` gives one more store on the same storage. */
export interface Check {
  name: string
  /** Only for a store that forgets what is over, or that has the method `allowed`. */
  needs?: 'retention' | 'allowed' | 'decided'
  retentionMs?: number
  run(store: GateStore, connect: () => Promise<GateStore>): Promise<void>
}

/** Whose calls these are, unless a test says otherwise. */
export const user = 'ana'

/** Names that a careless key or column would mix up. */
export const AWKWARD_NAMES =
  'a|A|a |a:|a}:rules|{a}|}|%61|a%|a"|a"b|a\'|a\\|a\u0000|a\ud800|a\ufffd|__proto__'.split('|')

/** A name of 1,024 characters that does not compress, as long as the gate lets one be. */
export function longName(ending: string): string {
  const codes = Array.from({ length: 1023 }, (_, index) => 0x4e00 + ((index * 7919) % 20_000))
  return String.fromCharCode(...codes) + ending
}

/** A pending approval. */
export function record(id: string, more?: Partial<StoredApproval>): StoredApproval {
  return {
    id,
    user,
    session: 'chat',
    scope: 'turn',
    phase: 'pending',
    createdAt: Date.now(),
    toolName: 'job',
    args: '{"text":"é \\u0000 😀"}',
    argsDigest: 'digest',
    choices: [],
    ...more,
  }
}

/** A rule that allows a tool in every session. */
export function rule(id: string, more?: Partial<Rule>): Rule {
  return {
    id,
    effect: 'allow',
    user,
    toolName: 'job',
    match: { parts: [{ kind: 'tool', text: 'job' }], pinned: '{}', except: '^(command|cmd)$' },
    covers: 'job',
    createdAt: Date.now(),
    ...more,
  }
}

/** The audit event for a new call. */
export function event(approvalId: string, owner: string = user): AuditEvent {
  const { session, scope, toolName, argsDigest } = record(approvalId)
  const about = { approvalId, user: owner, session, scope, toolName, argsDigest }
  return { id: `${approvalId}:requested`, type: 'requested', at: Date.now(), ...about }
}

/** Stores new approvals, one after the other. */
export async function create(store: GateStore, ...approvals: StoredApproval[]): Promise<void> {
  for (const approval of approvals) await store.commit({ user: approval.user, approval })
}

/** Closes a pending approval. */
export async function end(store: GateStore, pending: StoredApproval): Promise<void> {
  const approval: StoredApproval = { ...pending, phase: 'closed' }
  await store.commit({ user: approval.user, approval, from: 'pending' })
}

/** The ids of rules or approvals. */
export function ids(items: { id: string }[]): string[] {
  return items.map(({ id }) => id)
}

/** Waits for something that a store may take a poll or two to bring about. */
export async function until(what: string, holds: () => Awaitable<unknown>): Promise<void> {
  const deadline = performance.now() + 20_000
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Waited in vain until ${what}.`)
    await new Promise((resolve) => setTimeout(resolve, 5))
  }
}
