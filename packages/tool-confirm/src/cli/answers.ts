// What a person could do to a call that waits.
import type { AnswerBody } from '../client/answer-schema.ts'
import type { Reply } from '../client/endpoint.ts'
import { findChoice } from '../core/approval/choices.ts'
import type { Choice } from '../core/types.ts'
import { describeReply, isMissing, nameOf, unusable } from './line.ts'
import { type Call, isOverdue, isWaiting } from './stream.ts'
import { duration } from './terminal.ts'
import { ADVICE, Broken, CannotCheck, Skipped } from './verdicts.ts'
import { BODIES } from './wire-schemas.ts'

/** A plain Allow or Deny. */
export type Effect = Choice['effect']

/** What to post in place of the usual fields, and the answer's name in the outline. */
type Changes = Partial<AnswerBody> & { brief?: string }

/** What the page would post for a plain Allow or Deny, if the call has that button. */
function decisionFor({ start: { choices } }: Call, effect: Effect): string | undefined {
  return choices?.length ? findChoice(choices, effect)?.id : effect
}

/** Whether the call has an Allow, and the person lets its tool run. */
export async function mayAllow(call: Call): Promise<boolean> {
  return decisionFor(call, 'allow') !== undefined && call.line.consent.covers(call.start)
}

/** Ends the check unless it may. */
export async function expectConsent(call: Call): Promise<void> {
  if (!decisionFor(call, 'allow')) throw new Skipped('The call offers no plain allow.')
  if (!(await mayAllow(call))) throw new Skipped('It needs an allow, which you have not agreed to.')
}

function note({ line, replies }: Call, { status, body }: Reply): void {
  const read = line.read(BODIES.answer_reply, body, 'reply to an answer')
  replies.push({ status, said: read?.approval?.status ?? read?.status, rule: read?.approval?.rule })
}

/** Posts an answer as the page does. Every allow passes here, and needs the person's consent. */
export async function answer(
  call: Call,
  effect: Effect,
  { brief = effect, ...changes }: Changes = {},
): Promise<Reply & { isTaken: boolean }> {
  const { line, start } = call
  const decision = changes.decision ?? decisionFor(call, effect)
  if (!decision) throw new Skipped(`The call offers no plain ${effect}.`)
  // With consent in hand nothing is awaited, so that racing answers leave in their order.
  if (effect === 'allow' && !line.consent.has(start)) await expectConsent(call)
  const json = { session_id: call.session, approval_id: start.approval_id, decision, ...changes }
  call.isAnswered = true
  const reply = await line.call({ method: 'POST', url: line.settings.confirmUrl, json, brief })
  const { status, body } = reply
  if (status >= 500) line.fault(`An answer got ${describeReply(reply)}.`)
  if (status === 200 || (status === 409 && body?.resolved !== undefined)) note(call, reply)
  return { ...reply, isTaken: status === 200 && body?.resolved === true }
}

/** Why the reply to a first answer ends the check. */
export function notTaken(call: Call, reply: Reply): Error {
  if (isOverdue(call)) return new Skipped('The call expired before it was answered.')
  const request = { method: 'POST', url: call.line.settings.confirmUrl } as const
  if (reply.status === 403) return unusable(request, reply, ADVICE.signIn)
  if (isMissing(reply)) {
    const said = `${nameOf(request)} replied ${describeReply(reply)} to an answer.`
    return new CannotCheck(said, ADVICE.confirmUrl)
  }
  const cause = `Its answer got ${describeReply(reply)}, not 200 with "resolved": true.`
  // The answer may have been taken, so only the wire is known to be at fault.
  const isUnclear = reply.status >= 500 || (reply.status === 200 && reply.body?.resolved !== false)
  return isUnclear ? new Skipped(cause) : new Broken(`The call should be waiting. ${cause}`)
}

/** Gives the first answer, which must be taken. */
export async function decide(call: Call, effect: Effect, changes?: Changes): Promise<void> {
  const reply = await answer(call, effect, changes)
  if (!reply.isTaken) throw notTaken(call, reply)
}

/** Stops the run as the page does. Returns whether the backend has a route for that. */
export async function stop(call: Call): Promise<boolean> {
  const { line, stream } = call
  const { approval_id, cancellable, scope = stream.scope } = call.start
  const remove = (route: string, id: string): Promise<Reply> => {
    const url = line.route(`${route}/${encodeURIComponent(id)}`, call.session)
    return line.call({ method: 'DELETE', url, brief: 'Stop' })
  }
  stream.mayBeCut = true
  const reply = scope === undefined ? undefined : await remove('runs', scope)
  if (reply && !isMissing(reply)) {
    if (reply.status !== 200) throw new Broken(`Stop got ${describeReply(reply)}.`)
    line.read(BODIES.stop_reply, reply.body, 'reply to Stop')
    return true
  }
  if (!cancellable) return false
  const ofCall = await remove('approvals', approval_id!)
  if (ofCall.status !== 200) {
    throw new Broken(`The call is "cancellable", yet Stop got ${describeReply(ofCall)}.`)
  }
  note(call, ofCall)
  return true
}

/** Denies the turn's other calls, since an agent may not go on until all are answered. */
async function denyOthers(call: Call): Promise<void> {
  for (const other of call.stream.calls) {
    if (other === call || other.isAnswered || !isWaiting(other)) continue
    if (decisionFor(other, 'deny')) await answer(other, 'deny', { brief: 'deny another call' })
  }
}

/** Waits for the stream to end the call, or to end. Returns whether it has. */
export async function ends(call: Call, patienceMs?: number): Promise<boolean> {
  const hasEnded = await call.stream.until(async () => {
    await denyOthers(call)
    // No `tool_end` need follow a call that will not run, or that the host's agent runs.
    const isLast = call.decision && (call.decision.status !== 'allowed' || call.start.delegated)
    return call.ends.length > 0 || isLast
  }, patienceMs)
  return hasEnded || call.stream.isOver
}

/** A slow tool or model breaks no promise, but its late run would be counted in the next check. */
function fellSilent({ line }: Call, awaited: string): CannotCheck {
  const silence = `no frame came for ${duration(line.settings.timeoutMs)}`
  return new CannotCheck(
    `An answer was taken, but then ${silence}, and ${awaited} is missing.`,
    ADVICE.slow,
  )
}

/** Waits for the end of a call that has been answered. */
export async function untilEnded(call: Call): Promise<void> {
  if (!(await ends(call))) throw fellSilent(call, "the call's tool_end")
}

/** Waits for the end of its turn. */
export async function untilDone(call: Call): Promise<void> {
  await call.stream.until(() => denyOthers(call))
  if (!call.stream.isOver) throw fellSilent(call, 'data: [DONE]')
}
