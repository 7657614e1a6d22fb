import { type Fields, listOf, recordOf } from '../../shared/fields.ts'
import type { Sequel } from '../answer-calls.ts'
import { type ReviewedCall, stillWaits } from '../calls.ts'
import { isSchemaError, type LangGraphResume } from '../decisions.ts'
import { readFate } from '../fate.ts'
import { type LangGraphStream, shownThread } from './stream.ts'

/** The stream as it was last rendered, and news of each change to it. */
export interface StreamWatch {
  current: () => LangGraphStream
  /** Resolves at the first change after which `isMet` holds, or once the thread has been left. */
  until: (isMet: (stream: LangGraphStream) => boolean) => Promise<void>
}

/** The thread as the server holds it, where the stream names it and the server can be reached. */
async function fetchThread({ client, threadId }: LangGraphStream): Promise<object | undefined> {
  const state = threadId && (await client?.threads.getState(threadId).catch(() => undefined))
  if (!state) return undefined
  const { values, tasks } = recordOf(state)
  const interrupts = listOf(tasks).flatMap((task) => listOf(recordOf(task).interrupts))
  return { ...recordOf(values), __interrupt__: interrupts }
}

/**
 * Sends a resume in the way of either hook, and rejects if the graph did not take it. A run that
 * starts and then fails shows only in the stream's `error`.
 */
async function send(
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

/**
 * Resumes a stream's thread. Neither hook's promise gives a result, so this waits until the stream
 * shows what became of the calls, or comes to rest without.
 */
export async function resumeStream(
  { current, until }: StreamWatch,
  calls: ReviewedCall[],
  value: LangGraphResume,
  options: Fields,
): Promise<Sequel<object>> {
  const before = current()
  const showsFates = (stream: LangGraphStream): boolean =>
    calls.every((call) => readFate(shownThread(stream), call))
  const hasFailed = ({ error }: LangGraphStream): boolean => !!error && error !== before.error
  let hasRun = false
  const shown = until((stream) => {
    hasRun ||= stream.isLoading || hasFailed(stream) || stream.messages !== before.messages
    return showsFates(stream) || (hasRun && !stream.isLoading)
  })
  const sending = send(before, value, options)
  try {
    // The older hook's promise lasts until the model has replied too.
    await Promise.race([sending, shown.then(() => (showsFates(current()) ? undefined : sending))])
  } catch (error) {
    // The thread may have been resumed all the same: by this request, or from another page.
    const thread = before.respondAll
      ? await fetchThread(before)
      : await shown.then(() => shownThread(current()))
    if (!thread || calls.some((call) => stillWaits(thread, call))) throw error
    return { result: thread, isInDoubt: true }
  }
  await shown
  const after = current()
  // A run that was stopped ends with neither the calls' messages nor another interrupt.
  const isCutShort = after.interrupts.length === 0 && calls.some(({ origin }) => origin)
  return { result: shownThread(after), isInDoubt: hasFailed(after) || isCutShort }
}
