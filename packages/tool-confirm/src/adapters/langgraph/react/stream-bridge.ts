import { refusalBecause } from '../../../core/approval/refusal.ts'
import { isAnswerable } from '../../../core/approval/status.ts'
import type { ConfirmationRun, ConfirmationStore } from '../../../core/store/store-api.ts'
import { firstText } from '../../shared/fields.ts'
import { answerCalls, readCalls, type ResumeGraph, type ReviewedCall } from '../answer-calls.ts'
import { readFate } from '../fate.ts'
import { type Review, reviewsOf } from '../interrupts.ts'
import { createLocator, isAi, threadMessages } from '../messages.ts'
import { resumeStream, stillWaits, type StreamWatch } from './resume-stream.ts'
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

  function resumerFor(pause: Pause, calls: ReviewedCall[]): ResumeGraph<Thread> {
    return async (value) => {
      // A resume would interrupt that run.
      if (stream.isLoading) throw refusalBecause('The thread is busy.', true)
      pause.isResuming = true
      try {
        const reply = await resumeStream(watch, calls, value)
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
    void answerCalls(run, calls, resumerFor(pause, calls)).then(() => update(stream))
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
