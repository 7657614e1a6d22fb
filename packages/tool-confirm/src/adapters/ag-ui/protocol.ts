import type { Answers, PausedCall } from '../shared/paused-call.ts'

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
  id?: string
  role: string
  toolCalls?: { id: string; function: { name: string; arguments: string } }[]
  toolCallId?: string
  error?: string
}

/** A `TOOL_CALL_RESULT`. */
export interface AgUiResult {
  toolCallId: string
  content?: unknown
  metadata?: unknown
}

/** What a host gives `runAgent()`. */
export interface AgUiParameters {
  tools?: unknown
  context?: unknown
  forwardedProps?: unknown
}

/** What the adapter uses of an `AbstractAgent`, such as `HttpAgent`. */
export interface AgUiAgent {
  messages: AgUiMessage[]
  pendingInterrupts: AgUiInterrupt[]
  state?: unknown
  runAgent: (parameters: { resume: AgUiResumeEntry[] }) => Promise<unknown>
  /** Takes a middleware. TanStack AI and LangGraph need one. */
  use?: (middleware: never) => unknown
  subscribe: (subscriber: {
    onRunInitialized?: (params: { input: AgUiParameters }) => void
    onCustomEvent?: (params: { event: { name: string; rawEvent?: unknown } }) => void
    onToolCallResultEvent?: (params: { event: AgUiResult }) => void
    onRunFinishedEvent?: (params: { outcome: string }) => void
    onRunErrorEvent?: (params: { event: { message: string } }) => void
  }) => { unsubscribe: () => void }
}

/** The host's answer to an interrupt that is not an approval. */
type OtherAnswer = Omit<AgUiResumeEntry, 'interruptId'>

/** A call that an interrupt asks about. */
export interface Card extends PausedCall {
  interrupt: AgUiInterrupt
  /** The payload of that interrupt's entry. Without one, the entry cancels it. */
  payload?: (answers: Answers) => unknown
  /** Whether a run that took the entry, and finished, shows that without an allow it did not run. */
  provesRefusal?: () => boolean
  /** After a resume that failed, its server may run an allowed tool again for this kind of answer. */
  repeatsOn?: 'allow' | 'any'
}

/** Options of `agUiAdapter`. */
export interface AgUiAdapterOptions {
  agent: AgUiAgent
  /** Runs `agent` with these entries, and settles when that run has. By default it gets the last run's tools, context and props. */
  resume?: (entries: AgUiResumeEntry[]) => Promise<unknown>
  /** Answers an interrupt that is not an approval. Without it, those get a card that can only turn them down. */
  other?: (interrupt: AgUiInterrupt) => OtherAnswer | Promise<OtherAnswer>
}
