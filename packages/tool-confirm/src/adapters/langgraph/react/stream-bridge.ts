import { refusalBecause } from '../../../core/approval/refusal.ts'
import { isAnswerable } from '../../../core/approval/status.ts'
import type { ConfirmationRun, ConfirmationStore } from '../../../core/store/store-api.ts'
import { type Fields, firstText } from '../../shared/fields.ts'
import { answerCalls, readCalls, type ResumeGraph, type ReviewedCall } from '../answer-calls.ts'
import { readFate } from '../fate.ts'
import { type Review, reviewsOf } from '../interrupts.ts'
import { createLocator, isAi, threadMessages } from '../messages.ts'
import { hasThrown } from '../rerun.ts'
import { resumeStream, stillWaits, type StreamWatch } from './resume-stream.ts'
import type { Submits } from './submits.ts'
import { type LangGraphStream, shownThread, type Thread, turnIdOf } from './stream.ts'

/** Keeps a store in step with one thread of a stream. */
export interface StreamBridge {
  /** Takes the stream whenever it has changed. */
  update: (stream: LangGraphStream) => void
  /** Ends the calls that wait. Nothing is sent. */
  stop: () => void
  /** Frees its approvals. What waits on the server still does. */
  release: () => void
}

/** The calls of the interrupts that are answered together. */
interface Pause {
  run: ConfirmationRun
  /** Those that later messages may still say something about. */
  unsettled: Set<ReviewedCall>
  /** This page's answer is on its way, and the reply to it will settle them. */
  isResuming?: boolean
}

/** A stream can list an interrupt just ahead of its AI message. A subgraph's message never comes. */
const MESSAGE_GRACE_MS = 250

/** A stream that has just loaded a thread replays its last run, and looks busy for a moment. */
const REPLAY_GRACE_MS = 2000

function hasTheirMessage(thread: Thread, reviews: Review[]): boolean {
  const locate = createLocator(thread)
  return reviews.every(({ actions }) =>
    actions.every((one) => locate(one).occurrence !== undefined),
  )
}

/** Makes the bridge of one thread. */
export function createStreamBridge(
  store: ConfirmationStore,
  session: string | undefined,
  first: LangGraphStream,
  submits: Submits,
): StreamBridge {
  let stream = first
  let isReleased = false
  /** The turn in which Stop was last pressed. */
  let stopped: { turn: string | undefined } | undefined
  let grace: ReturnType<typeof setTimeout> | undefined
  const waiters = new Set<() => void>()
  const pauses = new Set<Pause>()
  const scopes = new Set<string>()
  /** The keys of the interrupts that have had their cards, for as long as the stream lists them. */
  const asked = new Set<string>()
  const answered = new Set<string>()

  const watch: StreamWatch = {
    current: () => stream,
    until: (isMet) =>
      new Promise((resolve) => {
        waiters.add(function check() {
          if (!isReleased && !isMet(stream)) return
          waiters.delete(check)
          resolve()
        })
      }),
  }

  /** The options to resume with. Refuses if a resume would now do harm. */
  async function checkBeforeResume({ run }: Pause, calls: ReviewedCall[]): Promise<Fields> {
    const mayRerun = calls.some(({ review }) => review.form === 'per-call')
    const { options, state } = await submits.pausedRun(stream, mayRerun)
    if (stream.isLoading) {
      const late = new Promise((resolve) => setTimeout(resolve, REPLAY_GRACE_MS))
      await Promise.race([watch.until(({ isLoading }) => !isLoading), late])
    }
    if (isReleased || run.signal.aborted) throw refusalBecause('The turn was stopped.')
    // A resume would interrupt that run.
    if (stream.isLoading) throw refusalBecause('The thread is busy.', true)
    // The graph has kept an earlier answer, so any resume would run its tool again.
    if (calls.some(({ review }) => hasThrown(state, review.id))) {
      for (const { request } of calls)
        run.settle({ approvalId: request.approvalId, status: 'unknown' })
    } else if (calls.some((call) => stillWaits(shownThread(stream), call))) return options
    throw refusalBecause('The thread has moved on.')
  }

  function resumerFor(pause: Pause, calls: ReviewedCall[]): ResumeGraph<Thread> {
    return async (value) => {
      const options = await checkBeforeResume(pause, calls)
      pause.isResuming = true
      try {
        const reply = await resumeStream(watch, calls, value, options)
        for (const call of calls) {
          answered.add(call.review.key)
          if (readFate(reply.result, call)) pause.unsettled.delete(call)
          // An interrupt that outlives its answer is a new question.
          else if (!reply.isInDoubt && stillWaits(reply.result, call)) asked.delete(call.review.key)
        }
        return reply
      } finally {
        pause.isResuming = false
      }
    }
  }

  function ask(thread: Thread, reviews: Review[]): void {
    const scope = firstText(threadMessages(thread).findLast(isAi)?.id) ?? reviews[0]!.id
    const run = store.openRun({ scope, session })
    // A run can get as far as its next interrupt before a Stop reaches it. No rule answers that.
    const isStopped = stopped !== undefined && stopped.turn === turnIdOf(stream)
    const forPerson = isStopped ? new Set(reviews.map(({ key }) => key)) : answered
    const calls = readCalls(run, thread, reviews, forPerson)
    for (const { review, request } of calls) {
      // This hook forgets an interrupt that it has answered, so a refused edit could not be corrected.
      const isFinal = stream.respondAll && review.form === 'per-call'
      if (isFinal) request.accepts = { ...request.accepts, editedArgs: false }
    }
    const pause: Pause = { run, unsettled: new Set(calls) }
    scopes.add(scope)
    pauses.add(pause)
    for (const { key } of reviews) asked.add(key)
    const resumer = resumerFor(pause, calls)
    void answerCalls(run, calls, resumer, { seesThread: true }).then(() => update(stream))
  }

  /** Reports what has become of calls by any other way than an answer from here. */
  function follow(pause: Pause, thread: Thread): void {
    const { run, unsettled } = pause
    for (const call of unsettled) {
      const { approvalId } = call.request
      const fate = readFate(thread, call)
      if (!fate && stillWaits(thread, call)) continue
      const ending = fate ?? { status: 'cancelled', confirmed: false }
      const hasButtons = isAnswerable(store.get({ scope: run.scope, approvalId })?.status)
      if (fate || hasButtons) run.settle({ ...ending, approvalId })
      if (fate || !call.place.origin) unsettled.delete(call)
    }
    if (unsettled.size === 0) pauses.delete(pause)
  }

  function update(next: LangGraphStream, isGraceOver = false): void {
    if (isReleased) return
    stream = next
    for (const check of waiters) check()
    const thread = shownThread(stream)
    const listed = reviewsOf(thread)
    for (const pause of pauses) if (!pause.isResuming) follow(pause, thread)
    if ([...pauses].some(({ isResuming }) => isResuming)) return
    for (const key of asked) if (!listed.some((review) => review.key === key)) asked.delete(key)
    const fresh = listed.filter(({ key }) => !asked.has(key))
    const isDue = fresh.length > 0 && !stream.isLoading
    if (isDue && !isGraceOver && !hasTheirMessage(thread, fresh)) {
      grace ??= setTimeout(() => {
        grace = undefined
        update(stream, true)
      }, MESSAGE_GRACE_MS)
    } else if (isDue) ask(thread, fresh)
  }

  return {
    update,
    stop() {
      stopped = { turn: turnIdOf(stream) }
      for (const { run } of pauses) run.close('cancelled')
    },
    release() {
      isReleased = true
      clearTimeout(grace)
      for (const check of waiters) check()
      for (const scope of scopes) store.dropScope(scope)
    },
  }
}
