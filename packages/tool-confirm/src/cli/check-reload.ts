import { setTimeout as sleep } from 'node:timers/promises'
import { parseSaved } from '../adapters/sse/saved-turns.ts'
import { extendUrl } from '../client/endpoint.ts'
import { readStart, type Start } from '../client/schemas.ts'
import { isRecord, messageOf } from '../core/values.ts'
import { answer, decide } from './answers.ts'
import { identityOf } from './consent.ts'
import { type Line, unusable } from './line.ts'
import { type Call, isOverdue, Stream } from './stream.ts'
import type { Trial } from './trial.ts'
import { ADVICE, Broken, Skipped } from './verdicts.ts'
import { BODIES } from './wire-schemas.ts'

const UNREADABLE = 'A reply could not be read.'

/** Throws unless a list has the call once, as it was first shown. */
function expectListed(call: Call, starts: Start[], where: string): Start {
  const [found, twin] = starts.filter(({ approval_id }) => approval_id === call.start.approval_id)
  if (!found) throw new Broken(`The call waits, yet ${where} lacks it.`)
  if (twin) throw new Broken(`The call is in ${where} twice.`)
  if (identityOf(found) === identityOf(call.start)) return found
  throw new Broken(`The call has another tool or other arguments in ${where}.`)
}

/** The chat's waiting calls, or nothing if the backend does not list them. */
async function listPending({ line, session }: Call): Promise<Start[] | undefined> {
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

async function expectInHistory(line: Line, call: Call, historyUrl: string): Promise<void> {
  const session_id = call.stream.session
  const request = { method: 'GET', url: extendUrl(historyUrl, { session_id }) } as const
  const reply = await line.call({ ...request, brief: 'history' })
  if (reply.status !== 200) throw unusable(request, reply, ADVICE.history)
  const turns = line.read(BODIES.history_reply, reply.body, 'history')?.turns
  if (!turns) throw new Skipped(UNREADABLE)
  const turn = turns.at(-1)
  if (!turn) throw new Broken('The call waits, yet the history has no turn.')
  if (turn.done) throw new Broken('The call waits, yet the history says that its turn is done.')
  const kept = startsIn(line, turn.frames)
  // The page takes from the stream whatever the history does not have yet.
  if (kept.length > 0) expectListed(call, kept, 'the history')

  const url = extendUrl(historyUrl, { session_id, scope: turn.scope })
  const replay = await new Stream(line, session_id).open({ method: 'GET', url, brief: 'replay' })
  const starts = (): Start[] => replay.calls.map(({ start }) => start)
  await replay.until(() => starts().some((one) => one.approval_id === call.start.approval_id))
  replay.hangUp.abort()
  expectListed(call, starts(), "the turn's replayed stream")
}

/** Hangs up while a call waits, as a reload does, and looks for that call again. */
export async function checkReload(trial: Trial): Promise<void> {
  const { historyUrl, pauseMs } = trial.settings
  const call = await trial.ask()
  const isIt = ({ approval_id }: Start): boolean => approval_id === call.start.approval_id
  const before = await listPending(call)
  if (before) expectListed(call, before, 'GET pending')
  else if (!historyUrl) throw new Skipped('Not offered: there is no GET pending, and no --history.')

  call.stream.hangUp.abort()
  trial.steps.push({ line: '→ (the page hangs up)', brief: 'hang up' })
  await sleep(pauseMs)
  const after = before && (await listPending(call))
  if (isOverdue(call)) throw new Skipped('The call expired before it was answered.')
  if (after && !after.some(isIt)) {
    const { isTaken } = await answer(call, 'deny')
    if (isTaken) throw new Broken('After a reload the call still waits, yet GET pending lacks it.')
    throw new Skipped('Not offered: the backend ends a call when its stream closes.')
  }
  const left = after && expectListed(call, after, 'GET pending').expires_in_ms
  if (left !== undefined && left >= (call.start.expires_in_ms ?? Infinity)) {
    throw new Broken('The countdown starts again: expires_in_ms must be the time that is left.')
  }
  if (historyUrl) await expectInHistory(trial, call, historyUrl)
  else trial.notes.push('The conversation was not checked. Pass --history if you keep it.')

  await decide(call, 'deny')
  if (after && (await listPending(call))?.some(isIt)) {
    throw new Broken('The call was denied, yet GET pending still lists it.')
  }
}
