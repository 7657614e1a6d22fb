import type { Why } from './why.ts'

/**
 * One tool call in a chat message: what `useSseChat` produces and `ToolCard` draws. Whether it
 * waits for a person is in the store, not here.
 */
export interface ToolPart {
  type: 'tool'
  toolName: string
  toolCallId: string
  /** How many earlier calls in the message had this `toolCallId`. */
  occurrence?: number
  approvalId?: string
  server?: string
  /** An integer that is too long for a JavaScript number is a string of its digits. A call that the page never saw has none. */
  args: unknown
  /** The arguments as the server's own JSON text, if it sent that. */
  exactArgs?: string
  /** Raw argument JSON, while it streams in. */
  argsText?: string
  /**
   * `preparing`: arguments are streaming. `started`: waiting or running, as the store says.
   * `not-run`: it ended without running. `interrupted`: the stream ended before its result, or
   * the call ended in words that do not say whether it ran.
   */
  state: 'preparing' | 'started' | 'done' | 'failed' | 'not-run' | 'interrupted'
  /** An agent runs the tool itself, so the server may never say how it went. */
  delegated?: boolean
  /** Live output, while it runs. */
  output?: string
  result?: unknown
  /** Beside a `result` in the kit's own words. */
  why?: Why
}
