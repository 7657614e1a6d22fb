import { parseSaved } from '../adapters/sse/saved-turns.ts'
import { extendUrl } from '../client/endpoint.ts'
import { readStart, type Start } from '../client/schemas.ts'
import { isRecord, messageOf } from '../core/values.ts'
import type { AskedCall } from './asked-call.ts'
import { identityOf } from './consent.ts'
import { describeReply, type Line, nameOf, signInRefused } from './line.ts'
import { Stream } from './stream.ts'
import type { Trial } from './trial.ts'
import { Broken, CannotCheck, Skipped } from './verdicts.ts'
import { BODIES } from './wire-schemas.ts'

const UNREADABLE = 'A reply could not be read.'

/** Throws unless a list has the call once, as it was first shown. */
function expectListed(call: AskedCall, starts: Start[], where: string): Start {
  const [found, twin] = starts.filter(({ approval_id }) => approval_id === call.start.approval_id)
  if (!found) throw new Broken(`The call waits, yet ${where} lacks it.`)
  if (twin) throw new Broken(`The call is in ${where} twice.`)
  if (identityOf(found) === identityOf(call.start)) return found
  throw new Broken(`The call has another tool or other arguments in ${where}.`)
}

/** The chat's waiting calls, or nothing if the backend does not list them. */
async function listPending(line: Line, { session }: AskedCall): Promise<Start[] | undefined> {
  const { isOffered, body } = await line.get('pending', BODIES.pending_reply, {
    session,
    brief: 'pending',
  })
  if (isOffered && !body) throw new Skipped(UNREADABLE)
  if (body?.pending.some(({ session_id }) => session_id !== session)) {
    throw new Broken('GET pending lists the calls of other chats than its session_id.')
  }
  return body?.pending
}

function startsIn(line: Line, frames: unknown[]): Start[] {
  try {
    const parsed = parseSaved(frames).filter(isRecord)
    return parsed.filter(({ type }) => type === 'tool_start').map(readStart)
  } catch (error) {
    line.fault(`In the history: ${messageOf(error)}`)
    throw new Skipped(UNREADABLE)
  }
}

async function expectInHistory(line: Line, call: AskedCall, historyUrl: string): Promise<void> {
  const session_id = call.turn.session
  const request = { method: 'GET', url: extendUrl(historyUrl, { session_id }) } as const
  const reply = await line.call(request, 'history')
  if (reply.status === 403) throw signInRefused(request, reply)
  if (reply.status !== 200) {
    throw new CannotCheck(`${nameOf(request)} replied ${describeReply(reply)}.`, 'Check --history.')
  }
  const turns = line.read(BODIES.history_reply, reply.body, 'history')?.turns
  if (!turns) throw new Skipped(UNREADABLE)
  const turn = turns.at(-1)
  if (!turn) throw new Broken('The call waits, yet the history has no turn.')
  if (turn.done) throw new Broken('The call waits, yet the history says that its turn is done.')
  const kept = startsIn(line, turn.frames)
  // The page takes from the stream whatever the history does not have yet.
  if (kept.length > 0) expectListed(call, kept, 'the history')

  const url = extendUrl(historyUrl, { session_id, scope: turn.scope })
  const replay = await Stream.open(line, { method: 'GET', url }, 'replay')
  const starts = (): Start[] => replay.calls.map(({ start }) => start)
  await replay.until(() => starts().some((one) => one.approval_id === call.start.approval_id))
  replay.close()
  expectListed(call, starts(), "the turn's replayed stream")
}

/** Hangs up while a call waits, as a reload does, and looks for that call again. */
export async function checkReload(trial: Trial): Promise<void> {
  const { line, notes } = trial
  const { historyUrl } = line.settings
  const call = await trial.ask()
  const isIt = ({ approval_id }: Start): boolean => approval_id === call.start.approval_id
  const before = await listPending(line, call)
  if (before) expectListed(call, before, 'GET pending')
  else if (!historyUrl) throw new Skipped('Not offered: there is no GET pending, and no --history.')

  call.turn.stream.close()
  line.steps.push({ line: '→ (the page hangs up)', brief: 'hang up' })
  await trial.pause()
  const after = before && (await listPending(line, call))
  if (call.isOverdue) throw new Skipped('The call expired before it was answered.')
  if (after && !after.some(isIt)) {
    const { isTaken } = await call.answer('deny')
    if (isTaken) throw new Broken('After a reload the call still waits, yet GET pending lacks it.')
    throw new Skipped('Not offered: the backend ends a call when its stream closes.')
  }
  const left = after && expectListed(call, after, 'GET pending').expires_in_ms
  if (left !== undefined && left >= (call.start.expires_in_ms ?? Infinity)) {
    throw new Broken('The countdown starts again: expires_in_ms must be the time that is left.')
  }
  if (historyUrl) await expectInHistory(line, call, historyUrl)
  else notes.push('The conversation was not checked. Pass --history if you keep it.')

  await call.decide('deny')
  if (after && (await listPending(line, call))?.some(isIt)) {
    throw new Broken('The call was denied, yet GET pending still lists it.')
  }
}
