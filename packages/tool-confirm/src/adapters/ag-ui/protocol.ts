/** One thing that a paused run waits for. */
export interface AgUiInterrupt {
  id: string
  reason: string
  message?: string
  toolCallId?: string
  responseSchema?: unknown
  expiresAt?: string
  metadata?: unknown
  subagentRunId?: string
}

/** The answer to one interrupt. */
export interface AgUiResumeEntry {
  interruptId: string
  status: 'resolved' | 'cancelled'
  payload?: unknown
}

/** A message of the thread. */
export interface AgUiMessage {
  role: string
  toolCalls?: { id: string; function: { name: string; arguments: string } }[]
  toolCallId?: string
}

/** What the adapter uses of an `AbstractAgent`, such as `HttpAgent`. */
export interface AgUiAgent {
  messages: AgUiMessage[]
  pendingInterrupts: AgUiInterrupt[]
  runAgent: (parameters: { resume: AgUiResumeEntry[] }) => Promise<unknown>
  /** Takes a middleware. Only a TanStack AI server needs one. */
  use?: (middleware: never) => unknown
  subscribe: (subscriber: {
    onToolCallResultEvent: (params: { event: { toolCallId: string; metadata?: unknown } }) => void
    onRunFinishedEvent: (params: { outcome: string }) => void
    onRunErrorEvent: (params: { event: { message: string } }) => void
  }) => { unsubscribe: () => void }
}

/** The host's answer to an interrupt that is not an approval. */
export type OtherAnswer = Omit<AgUiResumeEntry, 'interruptId'>

/** Options of `agUiAdapter`. */
export interface AgUiAdapterOptions {
  agent: AgUiAgent
  /** Runs `agent` with these entries, and settles when that run has. For your tools and context. */
  resume?: (entries: AgUiResumeEntry[]) => Promise<unknown>
  /** Answers an interrupt that is not an approval. Without it, those are cancelled, with a complaint. */
  other?: (interrupt: AgUiInterrupt) => OtherAnswer | Promise<OtherAnswer>
}
