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
  args: unknown
  /** Raw argument JSON, while it streams in. */
  argsText?: string
  /**
   * `preparing`: arguments are streaming. `started`: waiting or running, as the store says.
   * `not-run`: it ended without running. `interrupted`: the stream ended before its result.
   */
  state: 'preparing' | 'started' | 'done' | 'failed' | 'not-run' | 'interrupted'
  /** Live output, while it runs. */
  output?: string
  result?: unknown
}
