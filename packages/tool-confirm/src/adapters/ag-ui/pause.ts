import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'
import { askAndResume, type Resumed, type Shown } from '../shared/ask-and-resume.ts'
import { checkEditFits } from '../shared/check-edit.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import { freshId } from '../shared/per-run.ts'
import { unlessAborted } from '../shared/unless-aborted.ts'
import {
  answerFields,
  isApproval,
  interruptKey,
  answerPayload,
  requestForInterrupt,
  msUntilExpiry,
} from './interrupts.ts'
import type { AgUiAdapterOptions, AgUiInterrupt, AgUiResumeEntry, OtherAnswer } from './protocol.ts'
import { resumeRun } from './resume-run.ts'

/** The interrupts that ended one run, which one resume must answer. */
export interface Pause {
  /** Whether the thread still waits for them. If it has moved on without us, their cards end. */
  holds: () => boolean
  /** Asks and resumes, however often it is called. Resolves with the entries that were sent. */
  answer: () => Promise<AgUiResumeEntry[]>
  /** The keys of the calls that were answered and got no result. */
  unsettled: Set<string>
}

interface Asked {
  interrupt: AgUiInterrupt
  request: ApprovalRequest
  key: string
}

/** Reads the agent's open interrupts. `earlier` is the pause that came before. */
export function openPause(
  run: ConfirmationRun,
  options: AgUiAdapterOptions,
  earlier: Pause | undefined,
): Pause {
  const { agent, other } = options
  const interrupts = agent.pendingInterrupts
  const asked = new Map<string, Asked>()
  const others = new Map<AgUiInterrupt, Promise<OtherAnswer | undefined>>()
  const unsettled = new Set<string>()
  let stage: 'waiting' | 'resuming' | 'over' = 'waiting'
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
    const answer = others.get(interrupt) ?? unlessAborted([run.signal], () => other?.(interrupt))
    others.set(interrupt, answer)
    answer.catch(() => others.delete(interrupt))
    return answer
  }

  const askHostAll = (): Promise<unknown> =>
    Promise.all(interrupts.filter((one) => !isApproval(one)).map(askHost))

  async function prepare(answers: Answer[]): Promise<void> {
    for (const { approvalId, editedArgs } of answers) {
      checkEditFits(editedArgs, answerFields(asked.get(approvalId)!.interrupt).editedArgs)
    }
    await askHostAll()
    if (!holds()) throw new Error('The thread has moved on.')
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

  async function resume(answers: Answer[]): Promise<Resumed<AgUiResumeEntry[]>> {
    const entries = await Promise.all(interrupts.map((one) => resumeEntry(one, answers)))
    stage = 'resuming'
    const report = await resumeRun(options, entries).catch((error: unknown) => {
      stage = 'waiting'
      throw error
    })
    stage = 'over'
    for (const { interrupt, key } of asked.values()) {
      if (!report.results.has(interrupt.toolCallId ?? '')) unsettled.add(key)
    }
    const raised = new Set(readApprovals().map(({ key }) => key))
    function shows({ approvalId }: Answer): Shown {
      const { key } = asked.get(approvalId)!
      return unsettled.has(key) && (report.cancelled || raised.has(key)) ? 'unconfirmed' : undefined
    }
    return { result: entries, shows }
  }

  async function answer(): Promise<AgUiResumeEntry[]> {
    askHostAll().catch(() => {})
    const requests = [...asked.values()].map(({ request }) => request)
    const sent = await askAndResume(run, requests, { prepare, resume })
    if (sent) return sent
    // No card was answered, yet the client refuses any new message until each interrupt has an entry.
    await askHostAll()
    return holds() ? (await resume([])).result : []
  }

  function answerOnce(): Promise<AgUiResumeEntry[]> {
    answering ??= answer().finally(() => {
      answering = undefined
    })
    return answering
  }

  return { holds, unsettled, answer: answerOnce }
}
