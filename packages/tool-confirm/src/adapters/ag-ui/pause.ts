import { Refusal } from '../../core/approval/refusal.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { stableJson } from '../../core/values.ts'
import { errorBecause } from '../../core/why.ts'
import { WOULD_RERUN } from '../langgraph/rerun.ts'
import { askAndResume, type Resumed, type Shown } from '../shared/ask-and-resume.ts'
import {
  allows,
  type Answers,
  endCalls,
  enter,
  leaveToPerson,
  unanswerable,
} from '../shared/paused-call.ts'
import { refusalFor, Unrepeatable } from '../shared/resume-errors.ts'
import { unlessAborted } from '../shared/unless-aborted.ts'
import { readCards } from './cards.ts'
import { msUntilExpiry } from './interrupts.ts'
import { openInterrupts } from './last-run.ts'
import { hasOpenAllow, notingAllows, wouldRerun } from './open-allows.ts'
import type { AgUiAdapterOptions, AgUiInterrupt, AgUiResumeEntry, Card } from './protocol.ts'
import { resumeRun, type RunReport } from './resume-run.ts'

/** How a pause was left. It has `lapsed` if nobody answered before the time ran out. */
export type PauseEnd = 'answered' | 'cancelled' | 'lapsed'

/** The interrupts that ended one run, which one resume must answer. */
export interface Pause {
  /** Whether the thread still waits for them. If it has moved on without us, their cards end. */
  holds: () => boolean
  /** Asks and resumes once, however often it is called. With `mustRest`, it rejects rather than lapse. */
  answer: (mustRest: boolean) => Promise<PauseEnd>
}

function refuseForNow(cause: unknown): never {
  throw refusalFor(cause, true)
}

/** Reads the agent's open interrupts. */
export function openPause(run: ConfirmationRun, options: AgUiAdapterOptions): Pause {
  const { agent, other } = options
  const interrupts = openInterrupts(agent)
  const cards = readCards(options)
  const forHost = interrupts.filter((one) => !cards.some(({ interrupt }) => interrupt === one))
  const hostAnswers = new Map<AgUiInterrupt, Promise<Partial<AgUiResumeEntry> | undefined>>()
  let stage: 'waiting' | 'resuming' | 'over' = 'waiting'
  let answering: Promise<PauseEnd> | undefined

  for (const card of cards) {
    // Its card may end before it is asked, and must not end an earlier one with the same id.
    enter(run, card)
    // A rule's answer would end the card before anyone saw why the thread cannot go on.
    if (hasOpenAllow(agent, card)) leaveToPerson(card)
  }

  // Each finished run makes a new list. After a reconnect it has the same interrupts and calls.
  const openKeys = (): string[] => readCards(options).map(({ key }) => key)
  const snapshot = (): string => stableJson([openInterrupts(agent), openKeys()])
  const shown = snapshot()

  function holds(): boolean {
    if (stage === 'waiting' && openInterrupts(agent) !== interrupts && snapshot() !== shown) {
      stage = 'over'
      endCalls(run, cards, { status: 'unknown' })
    }
    return stage !== 'over'
  }

  /** The host is asked once, or again if it threw. */
  function askHost(interrupt: AgUiInterrupt): Promise<unknown> {
    const answer =
      hostAnswers.get(interrupt) ?? unlessAborted([run.signal], () => other?.(interrupt))
    hostAnswers.set(interrupt, answer)
    answer.catch(() => hostAnswers.delete(interrupt))
    return answer
  }

  async function checkNoRerun(): Promise<void> {
    if (!(await wouldRerun(agent, cards).catch(refuseForNow))) return
    for (const card of cards) endCalls(run, [card], unanswerable(card))
    throw new Error(WOULD_RERUN)
  }

  async function prepare(): Promise<void> {
    await Promise.all(forHost.map(askHost)).catch(refuseForNow)
    if (!holds()) throw errorBecause('The thread has moved on.')
    await checkNoRerun()
  }

  async function entryFor(interrupt: AgUiInterrupt, answers: Answers): Promise<AgUiResumeEntry> {
    const interruptId = interrupt.id
    const payload = cards.find((card) => card.interrupt === interrupt)?.payload?.(answers)
    if (payload !== undefined) return { interruptId, status: 'resolved', payload }
    const own = await hostAnswers.get(interrupt)
    const isLate = run.signal.aborted || msUntilExpiry(interrupt) <= 0
    if (own?.status !== 'resolved' || isLate) return { interruptId, status: 'cancelled' }
    // The protocol's schema refuses a null payload.
    return { interruptId, status: 'resolved', ...(own.payload != null && { payload: own.payload }) }
  }

  function shownOf(card: Card, { results, cancelled }: RunReport, raised: string[]): Shown {
    const { request, sent, key } = card
    if (!sent.some(allows) && !card.provesRefusal?.()) return 'unconfirmed'
    const kind = results.get(request.toolCallId)
    if (!kind) return cancelled || raised.includes(key) ? 'unconfirmed' : 'taken'
    const namesakes = cards.filter((one) => one.request.toolCallId === request.toolCallId)
    // A result does not say which of several answers it is for, and a denied call may get one too.
    const isClear = kind !== 'unclear' && sent.length === 1 && namesakes.length === 1
    if (!isClear || !allows(sent[0])) return 'taken'
    return { status: 'allowed', execution: kind === 'output' ? 'done' : 'not-run' }
  }

  /** A run that took a `cancelled` entry, and gave that call no output, confirms how it ended. */
  function confirmUnanswered(card: Card, { results, cancelled }: RunReport): void {
    const kind = results.get(card.request.toolCallId) ?? 'not-run'
    if (cancelled || kind !== 'not-run' || card.sent.some(allows) || !card.provesRefusal?.()) return
    endCalls(run, [card], { status: msUntilExpiry(card.interrupt) <= 0 ? 'expired' : 'cancelled' })
  }

  /** The buttons stay, unless another answer could run one of the `allowed` calls again. */
  function afterFailure(error: unknown, allowed: Card[]): never {
    stage = 'waiting'
    const mayRepeat = allowed.length > 0 && cards.some(({ repeatsOn }) => repeatsOn)
    if (error instanceof Refusal || !mayRepeat) throw error
    throw new Unrepeatable(undefined, { cause: error })
  }

  async function resume(answers: Answers): Promise<Resumed<Card, PauseEnd>> {
    const entries = await Promise.all(interrupts.map((one) => entryFor(one, answers)))
    const allowed = cards.filter((card) => allows(answers.get(card)))
    stage = 'resuming'
    const resuming = notingAllows(agent, allowed, () => resumeRun(options, entries))
    const report = await resuming.catch((error: unknown) => afterFailure(error, allowed))
    stage = 'over'
    for (const card of cards) if (!answers.has(card)) confirmUnanswered(card, report)
    const isCancel = entries.every(({ status }) => status === 'cancelled')
    const raised = openKeys()
    const shows = (card: Card): Shown => shownOf(card, report, raised)
    return { result: isCancel ? 'cancelled' : 'answered', shows }
  }

  async function answer(mustRest: boolean): Promise<PauseEnd> {
    for (const interrupt of forHost) void askHost(interrupt)
    const ending = await askAndResume(run, cards, resume, prepare)
    if (ending) return ending
    // No card was answered, yet the client refuses any new message until each interrupt has an entry.
    await Promise.all(forHost.map(askHost))
    if (!holds()) return 'cancelled'
    await checkNoRerun()
    const hasLapsed = cards.length > 0 && !run.signal.aborted
    if (hasLapsed && mustRest) {
      throw new Error('Two approvals in a row have expired, so the thread was not resumed.')
    }
    const { result } = await resume(new Map())
    return hasLapsed ? 'lapsed' : result
  }

  return {
    holds,
    answer: (mustRest) => (answering ??= answer(mustRest).finally(() => (answering = undefined))),
  }
}
