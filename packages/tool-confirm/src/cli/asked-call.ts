import { setTimeout as sleep } from 'node:timers/promises'
import type { AnswerBody } from '../client/answer-schema.ts'
import type { Reply } from '../client/endpoint.ts'
import type { Decided, Start } from '../client/schemas.ts'
import { findChoice } from '../core/approval/choices.ts'
import type { Choice } from '../core/types.ts'
import type { Consent } from './consent.ts'
import { describeReply, isMissing, type Line, nameOf, signInRefused } from './line.ts'
import { isWaiting, type Seen, type Stream } from './stream.ts'
import { duration } from './terminal.ts'
import { Broken, CannotCheck, Skipped } from './verdicts.ts'
import { answerReplySchema, approvalSchema, stopReplySchema } from './wire-schemas.ts'

/** A turn that has been sent. */
export interface Turn {
  session: string
  stream: Stream
}

/** What came of an answer. */
export interface Answered {
  isTaken: boolean
  reply: Reply
}

type Effect = Choice['effect']

/** A call that waits, and what a person could do to it. */
export class AskedCall {
  readonly start: Start
  readonly seen: Seen
  readonly turn: Turn
  readonly session: string
  /** How the backend has said that it ended, by where it said so. */
  readonly #reports = new Map<string, string>()
  #repliedRule: Decided['rule']
  readonly #askedAt = Date.now()
  readonly #line: Line
  readonly #consent: Consent

  constructor(line: Line, consent: Consent, turn: Turn, seen: Seen) {
    this.#line = line
    this.#consent = consent
    this.turn = turn
    this.seen = seen
    this.start = seen.start
    this.session = seen.start.session_id ?? turn.session
  }

  /** Whether the deadline that the backend gave has come, or nearly. */
  get isOverdue(): boolean {
    const { expires_in_ms = Infinity } = this.start
    return Date.now() - this.#askedAt >= expires_in_ms * 0.9
  }

  /** The rule that its answer saved, if the backend has named it. */
  get savedRule(): Decided['rule'] {
    return this.#repliedRule ?? this.seen.decision?.rule
  }

  /** What the page would post for a plain Allow or Deny, if the call has that button. */
  #decisionFor(effect: Effect): string | undefined {
    const { choices } = this.start
    return choices?.length ? findChoice(choices, effect)?.id : effect
  }

  /** Whether the call has an Allow, and the person lets its tool run. */
  async mayAllow(): Promise<boolean> {
    return this.#decisionFor('allow') !== undefined && this.#consent.covers(this.start)
  }

  /** Ends the check unless it may. */
  async expectConsent(): Promise<void> {
    if (!this.#decisionFor('allow')) throw new Skipped('The call offers no plain allow.')
    if (await this.#consent.covers(this.start)) return
    throw new Skipped('It needs an allow, which you have not agreed to.')
  }

  /** Posts an answer as the page does. Every allow passes here, and needs the person's consent. */
  async answer(effect: Effect, changes: Partial<AnswerBody> = {}, brief = ''): Promise<Answered> {
    const decision = changes.decision ?? this.#decisionFor(effect)
    if (!decision) throw new Skipped(`The call offers no plain ${effect}.`)
    // With consent in hand nothing is awaited, so that racing answers leave in their order.
    if (effect === 'allow' && !this.#consent.has(this.start)) await this.expectConsent()
    const own = { session_id: this.session, approval_id: this.start.approval_id!, decision }
    const json: AnswerBody = { ...own, ...changes }
    const request = { method: 'POST', url: this.#line.settings.confirmUrl, json } as const
    this.seen.isAnswered = true
    const reply = await this.#line.call(request, brief || effect)
    if (reply.status >= 500) this.#line.fault(`An answer got ${describeReply(reply)}.`)
    if (reply.status === 200 || (reply.status === 409 && reply.body?.resolved !== undefined)) {
      this.#note(reply)
    }
    return { isTaken: reply.status === 200 && reply.body?.resolved === true, reply }
  }

  #note(reply: Reply): void {
    const said = this.#line.read(answerReplySchema, reply.body, 'reply to an answer')
    const status = said?.approval?.status ?? said?.status
    if (status) this.#reports.set(`a ${reply.status} reply says "${status}"`, status)
    this.#repliedRule ??= said?.approval?.rule
  }

  /** Gives the first answer, which must be taken. */
  async decide(effect: Effect, changes?: Partial<AnswerBody>, brief?: string): Promise<void> {
    const { isTaken, reply } = await this.answer(effect, changes, brief)
    if (!isTaken) throw this.notTaken(reply)
  }

  /** Why the reply to a first answer ends the check. */
  notTaken(reply: Reply): Error {
    const request = { method: 'POST', url: this.#line.settings.confirmUrl } as const
    if (this.isOverdue) return new Skipped('The call expired before it was answered.')
    if (reply.status === 403) return signInRefused(request, reply)
    if (isMissing(reply)) {
      return new CannotCheck(
        `${nameOf(request)} replied ${describeReply(reply)} to an answer.`,
        'Check the confirm URL, and that the call is stored before its tool_start is sent.',
      )
    }
    const cause = `Its answer got ${describeReply(reply)}, not 200 with "resolved": true.`
    // The answer may have been taken, so only the wire is known to be at fault.
    const isUnclear =
      reply.status >= 500 || (reply.status === 200 && reply.body?.resolved !== false)
    return isUnclear ? new Skipped(cause) : new Broken(`The call should be waiting. ${cause}`)
  }

  /** Stops the run as the page does. Returns whether the backend has a route for that. */
  async stop(): Promise<boolean> {
    const line = this.#line
    const { stream } = this.turn
    const { approval_id, cancellable, scope = stream.scope } = this.start
    const remove = (route: string, id: string): Promise<Reply> => {
      const url = line.route(`${route}/${encodeURIComponent(id)}`, this.session)
      return line.call({ method: 'DELETE', url }, 'Stop')
    }
    stream.mayBeCut = true
    const reply = scope === undefined ? undefined : await remove('runs', scope)
    if (reply && !isMissing(reply)) {
      if (reply.status !== 200) throw new Broken(`Stop got ${describeReply(reply)}.`)
      line.read(stopReplySchema, reply.body, 'reply to Stop')
      return true
    }
    if (!cancellable) return false
    const ofCall = await remove('approvals', approval_id!)
    if (ofCall.status !== 200) {
      throw new Broken(`The call is "cancellable", yet Stop got ${describeReply(ofCall)}.`)
    }
    this.#note(ofCall)
    return true
  }

  /** Denies the turn's other calls, since an agent may not go on until all are answered. */
  async #denyOthers(): Promise<void> {
    for (const seen of this.turn.stream.calls) {
      if (!isWaiting(seen) || seen === this.seen || seen.isAnswered) continue
      const other = new AskedCall(this.#line, this.#consent, this.turn, seen)
      if (other.#decisionFor('deny')) await other.answer('deny', {}, 'deny another call')
    }
  }

  /** Waits for the stream to end the call, or to end. Returns whether it has. */
  async ends(patienceMs?: number): Promise<boolean> {
    const { seen, turn, start } = this
    const hasEnded = await turn.stream.until(async () => {
      await this.#denyOthers()
      // No `tool_end` need follow a call that will not run, or that the host's agent runs.
      const isLast = seen.decision && (seen.decision.status !== 'allowed' || start.delegated)
      return seen.ends.length > 0 || isLast
    }, patienceMs)
    return hasEnded || turn.stream.isOver
  }

  /** Waits for the end of a call that has been answered. */
  async untilEnded(): Promise<void> {
    if (!(await this.ends())) throw this.#fellSilent("the call's tool_end")
  }

  /** Waits for the end of the turn. */
  async untilDone(): Promise<void> {
    const { stream } = this.turn
    await stream.until(() => this.#denyOthers())
    if (!stream.isOver) throw this.#fellSilent('data: [DONE]')
  }

  /** A slow tool or model breaks no promise, but its late run would be counted in the next check. */
  #fellSilent(awaited: string): CannotCheck {
    const silence = duration(this.#line.settings.timeoutMs)
    return new CannotCheck(
      `An answer was taken, but then no frame came for ${silence}, and ${awaited} is missing.`,
      'If the tool or model is slow, raise --timeout. If not, does the answer wake the turn?',
    )
  }

  /** Watches for a while, then gives each thing that the backend has said of how the call ended. */
  async reports(): Promise<Map<string, string>> {
    await sleep(this.#line.settings.pauseMs)
    const { decision, ends, hasOutput } = this.seen
    const reports = new Map(this.#reports)
    if (hasOutput) reports.set("the stream has the tool's output", 'allowed')
    for (const { status } of ends) {
      const hasRun = status === 'done' || status === 'failed'
      if (status) reports.set(`its tool_end says "${status}"`, hasRun ? 'allowed' : status)
    }
    if (decision) reports.set(`its tool_decision says "${decision.status}"`, decision.status)
    const path = `approvals/${encodeURIComponent(this.start.approval_id!)}`
    const { body } = await this.#line.get(path, approvalSchema, { session: this.session })
    if (body) reports.set(`GET approvals/:id says "${body.status}"`, body.status)
    return reports
  }
}
