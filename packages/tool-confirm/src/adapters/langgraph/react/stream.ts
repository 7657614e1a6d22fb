import { firstText, recordOf } from '../../shared/fields.ts'

/** What the adapter uses of `useStream`, from `@langchain/react` or `@langchain/langgraph-sdk/react`. */
export interface LangGraphStream {
  readonly messages: readonly { id?: string; type?: string }[]
  readonly interrupts: readonly unknown[]
  readonly isLoading: boolean
  readonly error: unknown
  stop(): unknown
  submit(
    input: null,
    options: { command?: { resume: unknown }; onError?: (error: unknown, run?: unknown) => void },
  ): unknown
  readonly client?: {
    threads: { getState(threadId: string): Promise<unknown> }
    runs: { get(threadId: string, runId: string): Promise<unknown> }
  }
  /** These are read only with `@langchain/react`. */
  readonly threadId?: string | null
  respondAll?(responses: Record<string, unknown>, options?: object): Promise<void>
  /** This is read only with the older hook. */
  getMessagesMetadata?(message: never, index?: number): unknown
}

/** The thread as a stream shows it, in the shape of a graph's result. */
export function shownThread({ messages, interrupts }: LangGraphStream): object {
  return { messages, __interrupt__: interrupts }
}

/** The id of the person's last message. */
export function turnIdOf({ messages }: LangGraphStream): string | undefined {
  return messages.findLast(({ type }) => type === 'human')?.id
}

/** The id of a stream's thread. The older hook has it only in what it knows of each message. */
export function threadIdOf(stream: LangGraphStream): string | undefined {
  if (stream.threadId) return stream.threadId
  for (const [index, message] of stream.messages.entries()) {
    const known = recordOf(stream.getMessagesMetadata?.(message as never, index))
    const { checkpoint } = recordOf(known.firstSeenState)
    const id = firstText(recordOf(checkpoint).thread_id, recordOf(known.streamMetadata).thread_id)
    if (id) return id
  }
  return undefined
}
