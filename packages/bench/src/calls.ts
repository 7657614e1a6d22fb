import canonicalize from 'canonicalize'
import type { Gate, GateFrame } from 'tool-confirm/server'

/** Whose calls these are. */
export const NAMES = { user: 'user', session: 'chat' }

/** The arguments of call `n`. */
export function argsOf(n: number): { command: string; cwd: string } {
  return { command: `git log --max-count=${n}`, cwd: '/project' }
}

/** The digest that the gate takes: SHA-256 of the RFC 8785 form. */
export async function digestOf(args: unknown): Promise<string> {
  return Buffer.from(
    await crypto.subtle.digest('SHA-256', Buffer.from(canonicalize(args)!)),
  ).toString('hex')
}

/** A call through `gate` that `answering` allows as soon as it is asked. Throws unless the tool ran. */
export function allowedCall(
  gate: Gate,
  answering: Gate = gate,
  user: string = NAMES.user,
): (n: number) => Promise<void> {
  const who = { ...NAMES, user }
  function emit(frame: GateFrame): void {
    if (frame.type === 'tool_start')
      void answering.resolve({ ...who, approvalId: frame.approval_id, decision: 'allow_once' })
  }
  const terminal = gate.openRun({ ...who, emit }).guard('terminal', () => 'ok')
  return async (n) => {
    const result = await terminal(argsOf(n))
    if (result.status !== 'done') throw new Error(`The call did not run: ${JSON.stringify(result)}`)
  }
}
