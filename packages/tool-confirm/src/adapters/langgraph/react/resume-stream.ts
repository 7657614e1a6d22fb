import type { Fields } from '../../shared/fields.ts'
import type { ResumeGraph, ReviewedCall } from '../answer-calls.ts'
import type { LangGraphResume } from '../decisions.ts'
import { readFate } from '../fate.ts'
import { reviewsOf } from '../interrupts.ts'
import {
  fetchThread,
  type LangGraphStream,
  sendResume,
  shownThread,
  type Thread,
} from './stream.ts'

/** The stream as it was last rendered, and news of each change to it. */
export interface StreamWatch {
  current: () => LangGraphStream
  /** Resolves at the first change after which `isMet` holds, or once the thread has been left. */
  until: (isMet: (stream: LangGraphStream) => boolean) => Promise<void>
}

/** Whether a thread still waits for the answer to a call. */
export function stillWaits(thread: Thread, { review }: ReviewedCall): boolean {
  return reviewsOf(thread).some(({ key }) => key === review.key)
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
): ReturnType<ResumeGraph<Thread>> {
  const before = current()
  const showsFates = (stream: LangGraphStream): boolean =>
    calls.every((call) => readFate(shownThread(stream), call))
  const hasFailed = ({ error }: LangGraphStream): boolean => !!error && error !== before.error
  let hasRun = false
  const shown = until((stream) => {
    hasRun ||= stream.isLoading || hasFailed(stream) || stream.messages !== before.messages
    return showsFates(stream) || (hasRun && !stream.isLoading)
  })
  const sending = sendResume(before, value, options)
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
  const isCutShort = after.interrupts.length === 0 && calls.some(({ place }) => place.origin)
  return { result: shownThread(after), isInDoubt: hasFailed(after) || isCutShort }
}
