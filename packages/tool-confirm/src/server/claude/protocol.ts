/** The third argument of the Agent SDK's `canUseTool`, as far as it is read. */
export interface ClaudeAsk {
  signal: AbortSignal
  toolUseID: string
  agentID?: string
  mcpServer?: { name: string; source?: string }
  /** The tool's name for people. */
  displayName?: string
  title?: string
  description?: string
  decisionReason?: string
  /** The path that made Claude ask. */
  blockedPath?: string
  /** Offer no Always allow. */
  suppressAlwaysAllowRule?: boolean
  /** Offer no shortcut that allows. */
  defaultToNo?: boolean
  /** A person must answer, as they must with `autoModeUnchecked`. */
  matchedAskRule?: unknown
  autoModeUnchecked?: boolean
  /** It is a question for a person, and no approval. */
  requiresUserInteraction?: boolean
}

/** What `canUseTool` resolves with. */
export type ClaudePermission =
  | { behavior: 'allow'; updatedInput?: Record<string, unknown> }
  | { behavior: 'deny'; message: string; interrupt?: boolean }
