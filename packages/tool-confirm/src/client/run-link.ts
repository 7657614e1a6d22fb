import { isClosed } from '../core/approval/claim.ts'
import { Refusal } from '../core/approval/refusal.ts'
import { remembersAllow } from '../core/rules/matching.ts'
import type { ConfirmationRun } from '../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Choice, Outcome } from '../core/types.ts'
import { stableJson } from '../core/values.ts'
import type { GateEndpoint } from './endpoint.ts'
import { isFromGate, submitAnswer } from './submit-answer.ts'
import { getFromGate, pendingSchema, type Start } from './schemas.ts'
import { stopRun, type StopTarget } from './stop-run.ts'

/** What has been posted for one approval. A server without `tool_decision` frames leaves only this to go by. */
export interface Posts {
  /** The effects of answers that are on their way, or whose reply was lost. */
  unsure: Set<Choice['effect']>
  /** The effect of the answer that the server took. */
  taken?: Choice['effect']
  /** Set while an answer is on its way. Settles when its post has. */
  inFlight?: Promise<void>
}

interface LinkedCall extends Posts {
  start: Start
  request: ApprovalRequest
}

/** Draws what only a Stop brings to light. */
export interface StopView {
  /** The server has stopped the run, in which these calls had started unseen. */
  onStopped: (unseen: ApprovalRequest[]) => Promise<void>
  /** There is nobody to tell, so closing the stream is all the Stop that there is. */
  onHungUp: () => void
}

/**
 * A server that echoes "allow" names an effect. Read as a choice, it would say that the person's
 * Always allow had lost.
 */
function withOfferedChoice(outcome: Outcome, { choices }: Start): Outcome {
  const { choiceId } = outcome
  if (!choiceId || choices?.some(({ id }) => id === choiceId)) return outcome
  return { ...outcome, choiceId: undefined }
}

/** Joins a run on this page to its server: it posts the answers, and passes Stop on. */
export class RunLink {
  /** The server has ended the turn, so that a Stop matters only to a call that still waits. */
  isOver: boolean = false
  /** The page lets go of the run, which goes on at the server: closing it sends no Stop. */
  isLeft: boolean = false
  view: StopView | undefined
  readonly #openedAt = Date.now()
  readonly #run: ConfirmationRun
  #endpoint: GateEndpoint
  readonly #calls = new Map<string, LinkedCall>()
  readonly #decided = new Set<string>()
  /** The calls of which there is nothing more to learn. */
  readonly #closed = new Set<string>()
  #serverScope: string | undefined
  #session: string | undefined
  /** A hello or a call has come, which would have named the run if the server could stop one. */
  #hasHeard = false
  #giveUpStop: (() => void) | undefined
  #isStopInDoubt = false

  /** The link of a run to a server, which the stream and sync share. */
  static open(run: ConfirmationRun, endpoint: GateEndpoint): RunLink {
    const link = RunLink.find(run, endpoint) ?? new RunLink(run, endpoint)
    const isNew = link.#endpoint !== endpoint
    link.#endpoint = endpoint
    // The old one may be a socket that has closed for good.
    if (isNew && link.#isStopInDoubt) link.#stop()
    run.links ??= new Map()
    run.links.set(endpoint.confirmUrl, link)
    return link
  }

  /** That link, if it has been opened. */
  static find(run: ConfirmationRun, { confirmUrl }: GateEndpoint): RunLink | undefined {
    return run.links?.get(confirmUrl) as RunLink | undefined
  }

  /** Whether a call is under way that outlives its chat's next message: a second person's, or a job's. */
  static isLasting({ links }: ConfirmationRun): boolean {
    const all = [...(links?.values() ?? [])] as RunLink[]
    const open = all.flatMap((link) => link.openIds().map((id) => link.#calls.get(id)!.start))
    return open.some(({ approvers, requested }) => approvers || requested)
  }

  private constructor(run: ConfirmationRun, endpoint: GateEndpoint) {
    this.#run = run
    this.#endpoint = endpoint
    this.#session = run.session
    run.signal.addEventListener('abort', () => this.#stop())
  }

  /** Takes the server's names for the run, from its hello or from any start frame. */
  name({ scope, session_id }: Partial<Pick<Start, 'scope' | 'session_id'>>): void {
    this.#hasHeard = true
    this.#serverScope = scope ?? this.#serverScope
    this.#session = session_id ?? this.#session
  }

  /** Whether a call is a gate's, whose word on it is final, even that it has no record. */
  isGateCall(approvalId: string): boolean {
    const call = this.#calls.get(approvalId)
    return call !== undefined && isFromGate(call.start)
  }

  /** Whether an agent runs a call's tool itself, so that the gate may never hear how it went. */
  isDelegated(approvalId: string): boolean {
    return this.#calls.get(approvalId)?.start.delegated === true
  }

  /** The gate's calls of which there is more to learn. */
  openIds(): string[] {
    const ids = [...this.#calls.keys()].filter((id) => this.isGateCall(id))
    return ids.filter((id) => !(this.isDelegated(id) ? this.#decided : this.#closed).has(id))
  }

  /** Takes a start frame. In a run that is stopped, it shows that the Stop has not got through. */
  add(start: Start, request: ApprovalRequest): Posts {
    const { approvalId } = request
    const call = this.#calls.get(approvalId) ?? { start, request, unsure: new Set() }
    Object.assign(call, { start, request })
    this.#calls.set(approvalId, call)
    this.name(start)
    if (start.awaiting_confirmation || this.#decided.has(approvalId)) this.#show(call)
    if (this.#run.signal.aborted && !this.#decided.has(approvalId)) this.#stop()
    return call
  }

  /** Takes from a listed call which rule comes closest to it, since rules change while it waits. */
  renewPicks({ approval_id: id = '', picks }: Start): void {
    const call = this.#calls.get(id)
    if (!call || !picks || this.#decided.has(id)) return
    if (stableJson(picks) === stableJson(call.request.picks)) return
    call.request = { ...call.request, picks }
    this.#show(call)
  }

  /** After a rule was saved, asks why it has left the run's other calls to its tool waiting. */
  async #explainOthers({ tool_name, session_id }: Start): Promise<void> {
    const isLeft = ([id, { start }]: [string, LinkedCall]): boolean =>
      start.tool_name === tool_name && !!start.picks && !this.#decided.has(id)
    if (![...this.#calls].some(isLeft)) return
    const { pending } = await getFromGate(this.#endpoint, 'pending', pendingSchema, { session_id })
    for (const frame of pending) this.renewPicks(frame)
  }

  /** Reports the server's word. */
  settle(outcome: Outcome): void {
    this.#note(outcome)
    const call = this.#calls.get(outcome.approvalId)
    const hasAsked = call?.start.awaiting_confirmation
    this.#run.settle(hasAsked ? withOfferedChoice(outcome, call.start) : outcome)
    // A call that asks nobody enters the store with its decision.
    if (call && !hasAsked) this.#show(call)
  }

  #note(outcome: Outcome): void {
    this.#decided.add(outcome.approvalId)
    if (isClosed(outcome)) this.#closed.add(outcome.approvalId)
  }

  #show(call: LinkedCall): void {
    void this.#run.ask([call.request], ([answer]) => {
      const sending = this.#send(call, answer!)
      const land = (): undefined => (call.inFlight = undefined)
      call.inFlight = sending.then(land, land)
      return sending
    })
  }

  async #send(call: LinkedCall, answer: Answer): Promise<Outcome[]> {
    const { start, unsure } = call
    const session = start.session_id ?? this.#run.session
    call.unsure = new Set(unsure).add(answer.choice.effect)
    const { taken, outcome } = await submitAnswer(this.#endpoint, start, session, answer).catch(
      (error: unknown) => {
        if (error instanceof Refusal) call.unsure = unsure
        throw error
      },
    )
    call.unsure = unsure
    if (!taken) {
      this.settle(outcome)
      return [{ ...outcome, choiceId: null }]
    }
    call.taken = answer.choice.effect
    this.#note(outcome)
    // If this fails, those calls only lack a hint.
    if (remembersAllow(answer.choice)) this.#explainOthers(start).catch(() => {})
    return [withOfferedChoice(outcome, start)]
  }

  #target(): StopTarget | undefined {
    const session = this.#session
    const ids = [...this.#calls.keys()].filter((id) => this.isGateCall(id))
    const approvalIds = ids.filter((id) => !(this.isOver ? this.#decided : this.#closed).has(id))
    if (this.isOver && approvalIds.length === 0) return undefined
    // Until the server has said anything, it may be a gate that was given this page's scope.
    const mayShareScope = !this.#hasHeard && session !== undefined
    const scope = this.#serverScope ?? (mayShareScope ? this.#run.scope : undefined)
    if (scope === undefined && approvalIds.length === 0) return undefined
    return { scope, session, approvalIds, seenIds: ids, since: this.#openedAt }
  }

  #stop(): void {
    if (this.isLeft) return
    const target = this.#target()
    if (!target) return this.view?.onHungUp()
    // The new Stop takes over, at once and with the calls that have come since.
    this.#giveUpStop?.()
    this.#giveUpStop = stopRun(this.#endpoint, target, {
      onDoubt: (isInDoubt) => {
        this.#isStopInDoubt = isInDoubt
        this.#run.doubtStop?.(isInDoubt)
      },
      onOutcome: (outcome) => this.settle(outcome),
      onUnseen: this.view?.onStopped,
    })
  }
}
