import { type Fields, firstText, listOf, recordOf } from '../../shared/fields.ts'
import { isSchemaError, type LangGraphResume } from '../decisions.ts'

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

/** A thread, in the shape of a graph's result. */
export interface Thread {
  messages: readonly unknown[]
  __interrupt__: readonly unknown[]
}

/** The thread as a stream shows it. */
export function shownThread({ messages, interrupts }: LangGraphStream): Thread {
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

/** The thread as the server holds it, where the stream names it and the server can be reached. */
export async function fetchThread({
  client,
  threadId,
}: LangGraphStream): Promise<Thread | undefined> {
  if (!client || !threadId) return undefined
  const state = await client.threads.getState(threadId).catch(() => undefined)
  if (!state) return undefined
  const { values, tasks } = recordOf(state)
  const interrupts = listOf(tasks).flatMap((task) => listOf(recordOf(task).interrupts))
  return { messages: listOf(recordOf(values).messages), __interrupt__: interrupts }
}

/**
 * Sends a resume in the way of either hook, and rejects if the graph did not take it. A run that
 * starts and then fails shows only in the stream's `error`.
 */
export async function sendResume(
  stream: LangGraphStream,
  value: LangGraphResume,
  options: Fields,
): Promise<void> {
  if (stream.respondAll) return stream.respondAll(value, options)
  const errors: unknown[] = []
  function onError(error: unknown, run?: unknown): void {
    if (!run || isSchemaError(error, value)) errors.push(error)
    if (typeof options.onError === 'function') options.onError(error, run)
  }
  await stream.submit(null, { ...options, command: { resume: value }, onError })
  if (errors.length > 0) throw errors[0]
}
