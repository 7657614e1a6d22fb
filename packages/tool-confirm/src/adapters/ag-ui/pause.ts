import { Refusal } from '../../core/approval/refusal.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { messageOf, stableJson } from '../../core/values.ts'
import { errorBecause } from '../../core/why.ts'
import { allows, askAndResume, type Resumed, type Shown } from '../shared/ask-and-resume.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import { freshId } from '../shared/per-run.ts'
import { unlessAborted } from '../shared/unless-aborted.ts'
import {
  payloadFields,
  isApproval,
  interruptKey,
  answerPayload,
  requestForInterrupt,
  msUntilExpiry,
} from './interrupts.ts'
import type { AgUiAdapterOptions, AgUiInterrupt, AgUiResumeEntry, OtherAnswer } from './protocol.ts'
import { resumeRun, type RunReport } from './resume-run.ts'
import { repeatsTools } from './tanstack.ts'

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

interface Asked {
  interrupt: AgUiInterrupt
  request: ApprovalRequest
  key: string
}

function complainOf({ id, reason }: AgUiInterrupt): undefined {
  console.error(
    `tool-confirm: the interrupt "${id}" (${reason}) is not an approval, so it gets no card and is cancelled. Pass \`other\` to agUiAdapter to answer it.`,
  )
}

/** Reads the agent's open interrupts. `earlier` is the pause that came before. */
export function openPause(
  run: ConfirmationRun,
  options: AgUiAdapterOptions,
  earlier: Pause | undefined,
): Pause {
  const { agent, other = complainOf } = options
  const interrupts = agent.pendingInterrupts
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

  const readApprovals = (): Asked[] =>
    agent.pendingInterrupts.filter(isApproval).map((interrupt) => {
      const request = requestForInterrupt(interrupt, agent.messages)
      return { interrupt, request, key: interruptKey(interrupt, request) }
    })

  for (const one of readApprovals()) {
    one.request.approvalId = freshId(run, one.interrupt.id)
    // A local rule would answer without end to a server that does not take the answer.
    if (earlier?.unsettled.has(one.key)) one.request.choices = [ALLOW_ONCE, DENY_ONCE]
    asked.set(one.request.approvalId, one)
  }

  // Each finished run makes a new list. After a reconnect it has the same interrupts and calls.
  const snapshot = (): string =>
    stableJson([agent.pendingInterrupts, readApprovals().map(({ key }) => key)])
  const shown = snapshot()

  function holds(): boolean {
    if (stage === 'waiting' && agent.pendingInterrupts !== interrupts && snapshot() !== shown) {
      stage = 'over'
      for (const approvalId of asked.keys()) run.settle({ approvalId, status: 'unknown' })
    }
    return stage !== 'over'
  }

  /** The host is asked once, or again if it threw. */
  function askHost(interrupt: AgUiInterrupt): Promise<OtherAnswer | undefined> {
    const answer = others.get(interrupt) ?? unlessAborted([run.signal], () => other(interrupt))
    others.set(interrupt, answer)
    answer.catch(() => others.delete(interrupt))
    return answer
  }

  const askHostAll = (): Promise<unknown> =>
    Promise.all(interrupts.filter((one) => !isApproval(one)).map(askHost))

  const editSchema = (approvalId: string): unknown =>
    payloadFields(asked.get(approvalId)!.interrupt, true).editedArgs

  async function prepare(): Promise<void> {
    await askHostAll().catch((cause: unknown) => {
      throw new Refusal(messageOf(cause), { cause, retryable: true })
    })
    if (!holds()) throw errorBecause('The thread has moved on.')
  }

  async function resumeEntry(
    interrupt: AgUiInterrupt,
    answers: Answer[],
  ): Promise<AgUiResumeEntry> {
    const interruptId = interrupt.id
    const answer = answers.find((one) => asked.get(one.approvalId)!.interrupt === interrupt)
    if (answer)
      return { interruptId, status: 'resolved', payload: answerPayload(interrupt, answer) }
    const { status, payload } = (await others.get(interrupt)) ?? {}
    const lapsed = run.signal.aborted || msUntilExpiry(interrupt) <= 0
    if (status !== 'resolved' || lapsed) return { interruptId, status: 'cancelled' }
    // The protocol's schema refuses a null payload.
    return { interruptId, status, ...(payload != null && { payload }) }
  }

  function readReport({ results, cancelled }: RunReport): Resumed<unknown>['shows'] {
    const raised = new Set(readApprovals().map(({ key }) => key))
    return (approvalId, sent): Shown => {
      const { interrupt, key } = asked.get(approvalId)!
      const { toolCallId = '' } = interrupt
      const kind = results.get(toolCallId)
      if (!kind) return cancelled || raised.has(key) ? 'unconfirmed' : 'taken'
      const [only] = sent
      const hasNamesake = interrupts.some(
        (one) => one !== interrupt && one.toolCallId === toolCallId,
      )
      // A result does not say which of several answers it is for, and a denied call may get one too.
      if (!only || sent.length > 1 || hasNamesake || !allows(only) || kind === 'error')
        return 'taken'
      return { status: 'allowed', execution: kind === 'output' ? 'done' : 'not-run' }
    }
  }

  /** A run that took a `cancelled` entry, and gave that call no output, confirms how it ended. */
  function confirmUnanswered(answers: Answer[], { results, cancelled }: RunReport): void {
    for (const [approvalId, { interrupt }] of asked) {
      const wasAnswered = answers.some((answer) => answer.approvalId === approvalId)
      const kind = results.get(interrupt.toolCallId ?? '') ?? 'not-run'
      if (wasAnswered || cancelled || kind !== 'not-run' || maybeAllowed.has(approvalId)) continue
      run.settle({ approvalId, status: msUntilExpiry(interrupt) <= 0 ? 'expired' : 'cancelled' })
    }
  }

  async function resume(answers: Answer[]): Promise<Resumed<AgUiResumeEntry[]>> {
    const entries = await Promise.all(interrupts.map((one) => resumeEntry(one, answers)))
    stage = 'resuming'
    const report = await resumeRun(options, entries).catch((error: unknown) => {
      stage = 'waiting'
      if (error instanceof Refusal || !answers.some(allows)) throw error
      for (const { approvalId } of answers.filter(allows)) maybeAllowed.add(approvalId)
      if (!repeatsTools(agent)) throw error
      unrepeatable = error
      for (const one of answers) {
        const status = allows(one) ? 'unknown' : 'denied'
        run.settle({ approvalId: one.approvalId, status, confirmed: false })
      }
      throw error
    })
    stage = 'over'
    for (const { interrupt, key } of asked.values()) {
      if (!report.results.has(interrupt.toolCallId ?? '')) unsettled.add(key)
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
