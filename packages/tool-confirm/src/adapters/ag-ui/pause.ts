import { Refusal, refusalBecause } from '../../core/approval/refusal.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { messageOf, stableJson } from '../../core/values.ts'
import { errorBecause } from '../../core/why.ts'
import { WOULD_RERUN } from '../langgraph/rerun.ts'
import { allows, askAndResume, type Resumed, type Shown } from '../shared/ask-and-resume.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import { freshId } from '../shared/per-run.ts'
import { unlessAborted } from '../shared/unless-aborted.ts'
import { msUntilExpiry } from './interrupts.ts'
import { wouldRerun } from './langgraph.ts'
import { lastRunOf, openInterrupts } from './last-run.ts'
import type {
  AgUiAdapterOptions,
  AgUiInterrupt,
  AgUiResumeEntry,
  OtherAnswer,
  Question,
} from './protocol.ts'
import { readQuestion } from './questions.ts'
import { resumeRun, type RunReport } from './resume-run.ts'

/** The interrupts that ended one run, which one resume must answer. */
export interface Pause {
  /** Whether the thread still waits for them. If it has moved on without us, their cards end. */
  holds: () => boolean
  /** Asks and resumes, however often it is called. Resolves with the entries that were sent. */
  answer: () => Promise<AgUiResumeEntry[]>
  /** The keys of the calls that were answered and got no result. */
  unsettled: Set<string>
  /** Nobody answered, and the thread was resumed because the time had run out. */
  hasLapsed: () => boolean
}

/** One card. */
interface Asked {
  question: Question
  request: ApprovalRequest
  editSchema?: unknown
  /** Equal for an interrupt that is raised again about the same call. */
  key: string
}

function readCards(options: AgUiAdapterOptions): Asked[] {
  return openInterrupts(options.agent).flatMap((interrupt) => {
    const question = readQuestion(interrupt, options)
    if (!question) return []
    return question.cards.map((card) => {
      const { approvalId, toolName, args } = card.request
      return { ...card, question, key: stableJson([approvalId, toolName, args]) }
    })
  })
}

function refuseForNow(cause: unknown): never {
  throw new Refusal(messageOf(cause), { cause, retryable: true })
}

/** Reads the agent's open interrupts. `earlier` is the pause that came before. */
export function openPause(
  run: ConfirmationRun,
  options: AgUiAdapterOptions,
  earlier: Pause | undefined,
): Pause {
  const { agent, other } = options
  const interrupts = openInterrupts(agent)
  const asked = new Map<string, Asked>()
  const others = new Map<AgUiInterrupt, Promise<OtherAnswer | undefined>>()
  const unsettled = new Set<string>()
  let stage: 'waiting' | 'resuming' | 'over' = 'waiting'
  /** The approvals for which an allow may have reached the server. */
  const maybeAllowed = new Set<string>()
  /** What a resume failed with, where it was not safe to offer another try. */
  let unrepeatable: unknown
  let hasLapsed = false
  let mustRest = earlier?.hasLapsed() ?? false
  let answering: Promise<AgUiResumeEntry[]> | undefined

  for (const one of readCards(options)) {
    one.request.approvalId = freshId(run, one.request.approvalId)
    // A local rule would answer without end to a server that does not take the answer.
    if (earlier?.unsettled.has(one.key)) one.request.choices ??= [ALLOW_ONCE, DENY_ONCE]
    asked.set(one.request.approvalId, one)
  }
  const questions = new Map(
    [...asked.values()].map(({ question }) => [question.interrupt, question]),
  )

  // Each finished run makes a new list. After a reconnect it has the same interrupts and calls.
  const snapshot = (): string =>
    stableJson([openInterrupts(agent), readCards(options).map(({ key }) => key)])
  const shown = snapshot()

  function holds(): boolean {
    if (stage === 'waiting' && openInterrupts(agent) !== interrupts && snapshot() !== shown) {
      stage = 'over'
      for (const approvalId of asked.keys()) run.settle({ approvalId, status: 'unknown' })
    }
    return stage !== 'over'
  }

  /** The host is asked once, or again if it threw. */
  function askHost(interrupt: AgUiInterrupt): Promise<OtherAnswer | undefined> {
    const answer = others.get(interrupt) ?? unlessAborted([run.signal], () => other?.(interrupt))
    others.set(interrupt, answer)
    answer.catch(() => others.delete(interrupt))
    return answer
  }

  const askHostAll = (): Promise<unknown> =>
    Promise.all(interrupts.filter((one) => !questions.has(one)).map(askHost))

  const editSchema = (approvalId: string): unknown => asked.get(approvalId)!.editSchema

  async function prepare(): Promise<void> {
    await askHostAll().catch(refuseForNow)
    if (!holds()) throw errorBecause('The thread has moved on.')
  }

  async function resumeEntry(
    interrupt: AgUiInterrupt,
    answers: Answer[],
  ): Promise<AgUiResumeEntry> {
    const interruptId = interrupt.id
    const question = questions.get(interrupt)
    const answerTo = ({ request }: Question['cards'][0]): Answer | undefined =>
      answers.find(({ approvalId }) => approvalId === request.approvalId)
    if (question) return { interruptId, ...question.reply(question.cards.map(answerTo)) }
    const { status, payload } = (await others.get(interrupt)) ?? {}
    const lapsed = run.signal.aborted || msUntilExpiry(interrupt) <= 0
    if (status !== 'resolved' || lapsed) return { interruptId, status: 'cancelled' }
    // The protocol's schema refuses a null payload.
    return { interruptId, status, ...(payload != null && { payload }) }
  }

  function readReport({ results, cancelled }: RunReport): Resumed<unknown>['shows'] {
    const raised = new Set(readCards(options).map(({ key }) => key))
    return (approvalId, sent): Shown => {
      const { question, request, key } = asked.get(approvalId)!
      const { toolCallId = '' } = request
      if (!sent.some(allows) && !question.provesRefusal(request)) return 'unconfirmed'
      const kind = results.get(toolCallId)
      if (!kind) return cancelled || raised.has(key) ? 'unconfirmed' : 'taken'
      const [only] = sent
      const hasNamesake = [...asked.values()].some(
        (one) => one.request !== request && one.request.toolCallId === toolCallId,
      )
      // A result does not say which of several answers it is for, and a denied call may get one too.
      if (!only || sent.length > 1 || hasNamesake || !allows(only) || kind === 'unclear')
        return 'taken'
      return { status: 'allowed', execution: kind === 'output' ? 'done' : 'not-run' }
    }
  }

  /** A run that took a `cancelled` entry, and gave that call no output, confirms how it ended. */
  function confirmUnanswered(answers: Answer[], { results, cancelled }: RunReport): void {
    for (const [approvalId, { question, request }] of asked) {
      const wasAnswered = answers.some((answer) => answer.approvalId === approvalId)
      const kind = results.get(request.toolCallId ?? '') ?? 'not-run'
      if (wasAnswered || cancelled || kind !== 'not-run' || maybeAllowed.has(approvalId)) continue
      if (!question.provesRefusal(request)) continue
      const isLate = msUntilExpiry(question.interrupt) <= 0
      run.settle({ approvalId, status: isLate ? 'expired' : 'cancelled' })
    }
  }

  /** Ends the cards, where another try is not safe. */
  function giveUp(error: unknown, mayHaveRun: string[]): never {
    unrepeatable = error
    for (const approvalId of mayHaveRun) run.settle({ approvalId, status: 'unknown' })
    throw error
  }

  /** `since` is how many messages the thread had before that resume. */
  function afterFailure(error: unknown, answers: Answer[], since: number): never {
    stage = 'waiting'
    if (error instanceof Refusal || !answers.some(allows)) throw error
    const results = agent.messages.slice(since).flatMap(({ toolCallId }) => toolCallId ?? [])
    for (const { approvalId } of answers.filter(allows)) {
      const { question, request } = asked.get(approvalId)!
      maybeAllowed.add(approvalId)
      if (!results.includes(request.toolCallId ?? ''))
        lastRunOf(agent).failedAllows.add(question.interrupt.id)
    }
    if (![...questions.values()].some(({ repeatsOn }) => repeatsOn)) throw error
    for (const { approvalId } of answers.filter((one) => !allows(one)))
      run.settle({ approvalId, status: 'denied', confirmed: false })
    return giveUp(error, [...maybeAllowed])
  }

  async function resume(answers: Answer[]): Promise<Resumed<AgUiResumeEntry[]>> {
    if (await wouldRerun(agent, [...questions.values()]).catch(refuseForNow))
      giveUp(new Error(WOULD_RERUN), [...asked.keys()])
    if (run.signal.aborted && answers.length > 0) throw refusalBecause('The turn was stopped.')
    const entries = await Promise.all(interrupts.map((one) => resumeEntry(one, answers)))
    const since = agent.messages.length
    stage = 'resuming'
    const report = await resumeRun(options, entries).catch((error: unknown) =>
      afterFailure(error, answers, since),
    )
    stage = 'over'
    for (const { request, key } of asked.values()) {
      if (!report.results.has(request.toolCallId ?? '')) unsettled.add(key)
    }
    confirmUnanswered(answers, report)
    return { result: entries, shows: readReport(report) }
  }

  async function answer(): Promise<AgUiResumeEntry[]> {
    askHostAll().catch(() => {})
    const requests = [...asked.values()].map(({ request }) => request)
    unrepeatable = undefined
    const sent = await askAndResume(run, requests, { editSchema, prepare, resume })
    if (sent) return sent
    if (unrepeatable) throw unrepeatable
    // No card was answered, yet the client refuses any new message until each interrupt has an entry.
    await askHostAll()
    if (!holds()) return []
    hasLapsed = asked.size > 0 && !run.signal.aborted
    if (hasLapsed && mustRest) {
      mustRest = false
      throw new Error('Two approvals in a row have expired, so the thread was not resumed.')
    }
    return (await resume([])).result
  }

  function answerOnce(): Promise<AgUiResumeEntry[]> {
    answering ??= answer().finally(() => {
      answering = undefined
    })
    return answering
  }

  return { holds, unsettled, hasLapsed: () => hasLapsed, answer: answerOnce }
}
