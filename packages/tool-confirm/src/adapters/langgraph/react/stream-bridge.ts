import { refusalBecause } from '../../../core/approval/refusal.ts'
import { isAnswerable } from '../../../core/approval/status.ts'
import type { ConfirmationRun, ConfirmationStore } from '../../../core/store/store-api.ts'
import { endCalls, leaveToPerson, unanswerable } from '../../shared/paused-call.ts'
import { type Fields, firstText } from '../../shared/fields.ts'
import { answerCalls, type Sequel } from '../answer-calls.ts'
import { readCalls, type ReviewedCall, stillWaits } from '../calls.ts'
import type { LangGraphResume } from '../decisions.ts'
import { LEFT_BEHIND, readFate } from '../fate.ts'
import { reviewsOf } from '../interrupts.ts'
import { isAi, threadMessages } from '../messages.ts'
import { hasThrown } from '../rerun.ts'
import { resumeStream, type StreamWatch } from './resume-stream.ts'
import { type LangGraphStream, shownThread, turnIdOf } from './stream.ts'
import type { Submits } from './submits.ts'

/** Keeps a store in step with one thread of a stream. */
export interface StreamBridge {
  /** Takes the stream whenever it has changed. */
  update: (stream: LangGraphStream) => void
  /** Ends the calls that wait. Nothing is sent. */
  stop: () => void
  /** Frees its approvals. What waits on the server still does. */
  release: () => void
}

/** A stream can list an interrupt just ahead of its AI message. A subgraph's message never comes. */
const MESSAGE_GRACE_MS = 250

/** A stream that has just loaded a thread replays its last run, and looks busy for a moment. */
const REPLAY_GRACE_MS = 2000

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
  /** How many answers from this page are on their way. Their replies will settle their calls. */
  let resumes = 0
  const waiters = new Set<() => void>()
  const scopes = new Set<string>()
  /** The calls that later messages may still say something about. */
  const unsettled = new Map<ReviewedCall, ConfirmationRun>()
  /** The keys of the interrupts that have had their cards, for as long as the stream lists them. */
  const asked = new Set<string>()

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
  async function checkBeforeResume(run: ConfirmationRun, calls: ReviewedCall[]): Promise<Fields> {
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
      for (const call of calls) endCalls(run, [call], unanswerable(call))
    } else if (calls.some((call) => stillWaits(shownThread(stream), call))) return options
    throw refusalBecause('The thread has moved on.')
  }

  async function resume(
    run: ConfirmationRun,
    calls: ReviewedCall[],
    value: LangGraphResume,
  ): Promise<Sequel<object>> {
    const options = await checkBeforeResume(run, calls)
    resumes++
    try {
      const sequel = await resumeStream(watch, calls, value, options)
      for (const call of calls) {
        if (readFate(sequel.result, call)) unsettled.delete(call)
        // An interrupt that outlives its answer is a new question.
        else if (!sequel.isInDoubt && stillWaits(sequel.result, call)) asked.delete(call.key)
      }
      return sequel
    } finally {
      resumes--
    }
  }

  function ask(thread: object, calls: ReviewedCall[]): void {
    const scope = firstText(threadMessages(thread).findLast(isAi)?.id) ?? calls[0]!.review.id
    const run = store.openRun({ scope, session })
    scopes.add(scope)
    for (const call of calls) {
      const { review, request } = call
      // A run can get as far as its next interrupt before a Stop reaches it. No rule answers that.
      if (stopped && stopped.turn === turnIdOf(stream)) leaveToPerson(call)
      // This hook forgets an interrupt that it has answered, so a refused edit could not be corrected.
      if (stream.respondAll && review.form === 'per-call') request.accepts!.editedArgs = false
      unsettled.set(call, run)
      asked.add(call.key)
    }
    const resumeGraph = (value: LangGraphResume): Promise<Sequel<object>> =>
      resume(run, calls, value)
    void answerCalls(run, thread, calls, resumeGraph, { seesThread: true }).then(() =>
      update(stream),
    )
  }

  /** Reports what has become of calls by any other way than an answer from here. */
  function follow(thread: object): void {
    for (const [call, run] of unsettled) {
      const fate = readFate(thread, call)
      if (!fate && stillWaits(thread, call)) continue
      const card = store.get({ scope: run.scope, approvalId: call.request.approvalId })
      if (fate || isAnswerable(card?.status)) endCalls(run, [call], fate ?? LEFT_BEHIND)
      if (fate || !call.origin) unsettled.delete(call)
    }
  }

  function update(next: LangGraphStream, isGraceOver = false): void {
    if (isReleased) return
    stream = next
    for (const check of waiters) check()
    if (resumes > 0) return
    const thread = shownThread(stream)
    follow(thread)
    const listed = reviewsOf(thread)
    for (const key of asked) if (!listed.some((review) => review.key === key)) asked.delete(key)
    const fresh = listed.filter(({ key }) => !asked.has(key))
    if (fresh.length === 0 || stream.isLoading) return
    const calls = readCalls(thread, fresh)
    const hasMessage = calls.every(({ request }) => request.occurrence !== undefined)
    if (hasMessage || isGraceOver) return ask(thread, calls)
    grace ??= setTimeout(() => {
      grace = undefined
      update(stream, true)
    }, MESSAGE_GRACE_MS)
  }

  return {
    update,
    stop() {
      stopped = { turn: turnIdOf(stream) }
      for (const run of new Set(unsettled.values())) run.close('cancelled')
    },
    release() {
      isReleased = true
      clearTimeout(grace)
      for (const check of waiters) check()
      for (const scope of scopes) store.dropScope(scope)
    },
  }
}
