import { readReply } from '../client/endpoint.ts'
import type { Choice } from '../core/types.ts'
import type { AskedCall } from './asked-call.ts'
import { checkAlways } from './check-always.ts'
import { checkReload } from './check-reload.ts'
import { duration } from './terminal.ts'
import type { Trial } from './trial.ts'
import { Broken, Skipped } from './verdicts.ts'
import { BODIES } from './wire-schemas.ts'

/** One promise, and how to put it to the test. `run` throws unless it holds. */
export interface Check {
  name: string
  promise: string
  run: (trial: Trial) => Promise<void>
}

/** A call has ended unallowed: a late answer must be refused, and the tool must not run. */
async function expectOver(trial: Trial, call: AskedCall, lead: string): Promise<void> {
  const effect = (await call.mayAllow()) ? 'allow' : 'deny'
  if (effect === 'deny') trial.notes.push('A late allow was not tried.')
  const { isTaken } = await call.answer(effect, {}, `late ${effect}`)
  if (isTaken) throw new Broken(`${lead}, yet a later ${effect} was taken.`)
  await trial.expectNoRun(call, lead)
}

async function checkWait(trial: Trial): Promise<void> {
  // One try, since a turn with no frame may have run the tool all the same.
  const call = await trial.ask({ tries: 1 })
  await trial.expectWaiting(call)
  // This shows that it did wait, and that a refusal in a later check is not that of a wrong URL.
  await call.decide('deny')
}

async function checkDeny(trial: Trial): Promise<void> {
  const call = await trial.ask()
  await call.decide('deny')
  await call.untilDone()
  await expectOver(trial, call, 'The call was denied')
}

async function checkExpiry(trial: Trial): Promise<void> {
  const call = await trial.ask()
  const left = call.start.expires_in_ms
  if (left === undefined) throw new Skipped('Not offered: the call has no expires_in_ms.')
  if (left > trial.line.settings.expiryMs) {
    const seconds = Math.ceil(left / 1000)
    throw new Skipped(
      `The call waits ${duration(left)}. Shorten that, or pass --expiry ${seconds}.`,
    )
  }
  if (!(await call.ends(Math.max(0, Math.ceil(left)) + trial.line.settings.timeoutMs))) {
    throw new Broken('The deadline had passed, yet the stream did not end the call.')
  }
  await expectOver(trial, call, 'The deadline had passed')
}

async function checkStop(trial: Trial): Promise<void> {
  const call = await trial.ask()
  if (!(await call.stop())) {
    throw new Skipped('Not offered: Stop needs a scope on the call, and DELETE runs/:scope.')
  }
  await expectOver(trial, call, 'The turn was stopped')
}

async function checkRepeat(trial: Trial): Promise<void> {
  const call = await trial.ask()
  await call.decide('allow')
  const repeated = await call.answer('allow', {}, 'allow again')
  if (repeated.isTaken) throw new Broken('The same allow was taken twice. A repeat needs a 409.')
  await call.untilEnded()
  const late = await call.answer('deny', {}, 'late deny')
  if (late.isTaken) throw new Broken('The call was allowed, yet a later deny was taken.')
  await trial.expectOneRun(call, 'The call was allowed once')
}

/** Sends answers together, and gives the one that won. */
async function race(
  { line }: Trial,
  call: AskedCall,
  effects: Choice['effect'][],
): Promise<Choice['effect']> {
  // This opens a connection for each, or the first would be done before the others had theirs.
  const url = line.route('pending', call.session)
  await Promise.all(effects.map(() => line.send({ method: 'GET', url }, readReply)))
  const answers = await Promise.all(effects.map((effect) => call.answer(effect)))
  const winners = effects.filter((_effect, index) => answers[index]!.isTaken)
  if (winners.length === 0) throw call.notTaken(answers[0]!.reply)
  if (winners.length === 1) return winners[0]!
  throw new Broken(`Of three answers sent together, ${winners.length} were taken.`)
}

async function checkRace(trial: Trial): Promise<void> {
  // A race can be missed. Denials run nothing, so they give it two more chances at no risk.
  for (let round = 0; round < 2; round++) {
    const call = await trial.ask()
    await race(trial, call, ['deny', 'deny', 'deny'])
    await call.untilDone()
  }
  const call = await trial.ask()
  await call.expectConsent()
  const winner = await race(trial, call, ['allow', 'deny', 'allow'])
  await call.untilEnded()
  if (winner === 'allow') await trial.expectOneRun(call, 'One allow won')
  else await trial.expectNoRun(call, 'The deny won')
}

async function checkTarget(trial: Trial): Promise<void> {
  const call = await trial.ask()
  const strays = [
    ['another call', { approval_id: crypto.randomUUID() }],
    ['another chat', { session_id: trial.line.settings.sessions[1] ?? crypto.randomUUID() }],
  ] as const
  for (const [what, names] of strays) {
    const { isTaken } = await call.answer('deny', names, `deny for ${what}`)
    if (isTaken) throw new Broken(`An answer that named ${what} was taken.`)
  }
  await call.decide('deny')
  await call.untilDone()
  const next = await trial.ask({ session: call.turn.session })
  if (next.start.approval_id === call.start.approval_id) {
    throw new Broken(
      "The chat's next call has the same approval_id, so a late answer would reach it.",
    )
  }
}

/** Most of it has been seen by now, since every check reads the wire as the page does. */
async function checkWire({ line, notes }: Trial): Promise<void> {
  const rules = await line.get('rules', BODIES.rules_reply)
  const audit = await line.get('audit', BODIES.audit_reply)
  const missing = [!rules.isOffered && 'GET rules', !audit.isOffered && 'GET audit'].filter(Boolean)
  if (missing.length > 0) notes.push(`Not offered: ${missing.join(', ')}.`)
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
