import { readReply } from '../client/endpoint.ts'
import {
  answer,
  decide,
  type Effect,
  ends,
  expectConsent,
  mayAllow,
  notTaken,
  stop,
  untilDone,
  untilEnded,
} from './answers.ts'
import { checkAlways } from './check-always.ts'
import { checkReload } from './check-reload.ts'
import { type Call, isOverdue } from './stream.ts'
import { duration } from './terminal.ts'
import type { Trial } from './trial.ts'
import { ADVICE, Broken, CannotCheck, Skipped } from './verdicts.ts'
import { BODIES } from './wire-schemas.ts'

/** One promise, and how to put it to the test. `run` throws unless it holds. */
export interface Check {
  name: string
  promise: string
  run: (trial: Trial) => Promise<void>
}

/** A call has ended unallowed: a late answer must be refused, and the tool must not run. */
async function expectOver(trial: Trial, call: Call, lead: string): Promise<void> {
  const effect = (await mayAllow(call)) ? 'allow' : 'deny'
  if (effect === 'deny') trial.notes.push('A late allow was not tried.')
  const { isTaken } = await answer(call, effect, { brief: `late ${effect}` })
  if (isTaken) throw new Broken(`${lead}, yet a later ${effect} was taken.`)
  await trial.expectNoRun(call, lead)
}

async function checkWait(trial: Trial): Promise<void> {
  // One try, since a turn with no frame may have run the tool all the same.
  const call = await trial.ask({ tries: 1 })
  const reports = await trial.expectNoRun(call, 'Nobody had answered', true)
  const [ending, status] = [...reports].find(([, said]) => said !== 'pending') ?? []
  const sign = ending ?? (call.ends.length > 0 && 'its tool_end came')
  if (sign && (status === 'expired' || isOverdue(call))) {
    const advice = isOverdue(call) ? ADVICE.overdue : ADVICE.buffering
    throw new CannotCheck('The call expired as soon as its tool_start came.', advice)
  }
  if (sign) throw new Broken(`Nobody had answered, yet ${sign}.`)
  // This shows that it did wait, and that a refusal in a later check is not that of a wrong URL.
  await decide(call, 'deny')
}

async function checkDeny(trial: Trial): Promise<void> {
  const call = await trial.ask()
  await decide(call, 'deny')
  await untilDone(call)
  await expectOver(trial, call, 'The call was denied')
}

async function checkExpiry(trial: Trial): Promise<void> {
  const call = await trial.ask()
  const left = call.start.expires_in_ms
  if (left === undefined) throw new Skipped('Not offered: the call has no expires_in_ms.')
  if (left > trial.settings.expiryMs) {
    const seconds = Math.ceil(left / 1000)
    throw new Skipped(
      `The call waits ${duration(left)}. Shorten that, or pass --expiry ${seconds}.`,
    )
  }
  if (!(await ends(call, Math.max(0, Math.ceil(left)) + trial.settings.timeoutMs))) {
    throw new Broken('The deadline had passed, yet the stream did not end the call.')
  }
  await expectOver(trial, call, 'The deadline had passed')
}

async function checkStop(trial: Trial): Promise<void> {
  const call = await trial.ask()
  if (!(await stop(call))) {
    throw new Skipped('Not offered: Stop needs a scope on the call, and DELETE runs/:scope.')
  }
  await expectOver(trial, call, 'The turn was stopped')
}

async function checkRepeat(trial: Trial): Promise<void> {
  const call = await trial.ask()
  await decide(call, 'allow')
  const repeated = await answer(call, 'allow', { brief: 'allow again' })
  if (repeated.isTaken) throw new Broken('The same allow was taken twice. A repeat needs a 409.')
  await untilEnded(call)
  const late = await answer(call, 'deny', { brief: 'late deny' })
  if (late.isTaken) throw new Broken('The call was allowed, yet a later deny was taken.')
  await trial.expectOneRun(call, 'The call was allowed once')
}

/** Sends answers together, and gives the one that won. */
async function race(call: Call, effects: Effect[]): Promise<Effect> {
  const { line } = call
  // This opens a connection for each, or the first would be done before the others had theirs.
  const url = line.route('pending', call.session)
  await Promise.all(effects.map(() => line.send({ method: 'GET', url }, readReply)))
  const answers = await Promise.all(effects.map((effect) => answer(call, effect)))
  const winners = effects.filter((_effect, index) => answers[index]!.isTaken)
  if (winners.length === 0) throw notTaken(call, answers[0]!)
  if (winners.length === 1) return winners[0]!
  throw new Broken(`Of three answers sent together, ${winners.length} were taken.`)
}

async function checkRace(trial: Trial): Promise<void> {
  // A race can be missed. Denials run nothing, so they give it two more chances at no risk.
  for (let round = 0; round < 2; round++) {
    const call = await trial.ask()
    await race(call, ['deny', 'deny', 'deny'])
    await untilDone(call)
  }
  const call = await trial.ask()
  await expectConsent(call)
  const winner = await race(call, ['allow', 'deny', 'allow'])
  await untilEnded(call)
  if (winner === 'allow') await trial.expectOneRun(call, 'One allow won')
  else await trial.expectNoRun(call, 'The deny won')
}

async function checkTarget(trial: Trial): Promise<void> {
  const call = await trial.ask()
  const strays = [
    ['another call', { approval_id: crypto.randomUUID() }],
    ['another chat', { session_id: trial.settings.sessions[1] ?? crypto.randomUUID() }],
  ] as const
  for (const [what, names] of strays) {
    const { isTaken } = await answer(call, 'deny', { ...names, brief: `deny for ${what}` })
    if (isTaken) throw new Broken(`An answer that named ${what} was taken.`)
  }
  await decide(call, 'deny')
  await untilDone(call)
  const next = await trial.ask({ session: call.stream.session })
  if (next.start.approval_id === call.start.approval_id) {
    throw new Broken(
      "The chat's next call has the same approval_id, so a late answer would reach it.",
    )
  }
}

/** Most of it has been seen by now, since every check reads the wire as the page does. */
async function checkWire(trial: Trial): Promise<void> {
  const rules = await trial.get('rules', BODIES.rules_reply)
  const audit = await trial.get('audit', BODIES.audit_reply)
  const missing = [!rules.isOffered && 'GET rules', !audit.isOffered && 'GET audit'].filter(Boolean)
  if (missing.length > 0) trial.notes.push(`Not offered: ${missing.join(', ')}.`)
}

/** Every check, in order. Always allow comes late, as a rule that leaks would spoil the others. */
export const CHECKS: Check[] = [
  { name: 'wait', promise: 'Nothing runs before an allow', run: checkWait },
  { name: 'deny', promise: 'Nothing runs after a deny', run: checkDeny },
  { name: 'expiry', promise: 'Nothing runs after an expiry', run: checkExpiry },
  { name: 'stop', promise: 'Nothing runs after Stop', run: checkStop },
  { name: 'repeat', promise: 'Repeated and late answers change nothing', run: checkRepeat },
  { name: 'race', promise: 'Racing answers have one winner', run: checkRace },
  { name: 'target', promise: 'An answer reaches only its own call', run: checkTarget },
  { name: 'reload', promise: 'A reload finds the same calls', run: checkReload },
  { name: 'always', promise: 'Always allow stays in its chat', run: checkAlways },
  { name: 'wire', promise: 'Every frame and reply parses', run: checkWire },
]
