import type { UIMessage } from 'ai'
import type { GateEndpoint } from '../../../client/endpoint.ts'
import { RequestError } from '../../../client/errors.ts'
import { lasting } from '../../../core/approval/word.ts'
import { readApproval } from '../../../client/read-approval.ts'
import { stopRun } from '../../../client/stop-run.ts'
import { addWord, toolParts } from '../../../protocol/ai-sdk-history.ts'
import {
  approvalIdOf,
  awaitsAnswer,
  isUnfinished,
  noteOn,
  type Part,
  outcomeInPart,
  textForModel,
} from '../../../protocol/ai-sdk-part.ts'
import type { Outcome } from '../../../core/types.ts'
import { messageOf } from '../../../core/values.ts'
import { isReadOnly } from '../../../react/provider/read-only.ts'
import { isBusy, type Link } from './link.ts'

/** Talks to the gate's own routes, where the chat has a `confirmUrl`. */
export interface GateWatch {
  /** Takes the history after each render. */
  update: (history: UIMessage[]) => void
  /** Stops the last turn, if any of it may be left. `isRunning` says that its reply still streams. */
  stopTurn: (history: UIMessage[], isRunning: boolean) => void
  /** Asks the gate about open calls, until what it returns is called. */
  start: () => () => void
}

/** A call whose ending the gate has yet to tell. */
interface Watched {
  messageId: string
  /** Its buttons are on screen. */
  waits: boolean
}

const FIRST_POLL_MS = 2000
const LAST_POLL_MS = 10_000

function isAtGate(part: Part): boolean {
  return approvalIdOf(part) !== undefined && noteOn(part)?.choices !== undefined
}

function isOpenEnded(outcome: Outcome | undefined): boolean {
  if (!outcome || outcome.confirmed === false) return true
  return outcome.status === 'allowed' && (outcome.execution ?? 'running') === 'running'
}

/** The gate's scopes of a message's calls, with the ids of those that are unfinished. */
function runsIn(message: UIMessage | undefined): Map<string | undefined, string[]> {
  const runs = new Map<string | undefined, string[]>()
  for (const part of toolParts(message).filter(isAtGate)) {
    const scope = noteOn(part)?.scope
    const ids = runs.get(scope) ?? []
    runs.set(scope, isUnfinished(part) ? [...ids, approvalIdOf(part)!] : ids)
  }
  return runs
}

/** Makes the watch of one chat. `onWord` is called when the gate has said something new. */
export function createGateWatch(link: Link, onWord: () => void): GateWatch {
  const { store } = link
  let history: UIMessage[] = []
  let watched = new Map<string, Watched>()
  /** Calls of which the gate has nothing more to say. */
  const done = new Set<string>()
  /** Calls that this page has already gone on from. */
  const resumed = new Set<string>()
  /** The last reply that had calls. An edit can take it out of the history before Stop comes. */
  let lastReply: UIMessage | undefined
  let pollSoon: (() => void) | undefined
  let hasComplained = false

  function endpoint(): GateEndpoint | undefined {
    const { confirmUrl, fetch, headers } = link.settings
    return confirmUrl === undefined || isReadOnly(store)
      ? undefined
      : { confirmUrl, fetch, headers }
  }

  /** Someone has answered at the gate, where no resume came with the answer. */
  function needsResume({ status, execution, approver }: Outcome): boolean {
    return status === 'allowed' ? execution === undefined : approver !== undefined
  }

  function hear(outcome: Outcome): void {
    const { approvalId, execution } = outcome
    const call = watched.get(approvalId)
    const known = call && store.get({ scope: call.messageId, approvalId })
    if (!isOpenEnded(outcome) || outcome.status === 'unknown') done.add(approvalId)
    if (link.isReleased || (outcome.status === 'unknown' && known?.confirmed)) return
    if (call?.waits) {
      // A rule from another chat does not answer for this person. The deadline is the store's to see.
      if (outcome.by === 'rule' && needsResume(outcome)) return
      if (outcome.status === 'expired' && known?.status === 'pending') return
      if (needsResume(outcome)) {
        if (!resumed.has(approvalId)) link.owed.add(approvalId)
        resumed.add(approvalId)
        return store.openRun({ scope: call.messageId }).settle(outcome)
      }
    }
    const { approvalId: _id, ...kept } = lasting(outcome)
    const provisional = outcome.status === 'allowed' && execution !== 'not-run'
    addWord(link.words, { approvalId, outcome: kept, message: textForModel(kept), provisional })
    onWord()
  }

  async function poll(): Promise<void> {
    const gate = endpoint()
    for (const approvalId of watched.keys()) {
      if (!gate || isBusy(link) || link.isReleased) return
      if (done.has(approvalId)) continue
      const outcome = await readApproval(gate, { approvalId })
      if (outcome && !isBusy(link)) hear(outcome)
    }
  }

  function complain(error: unknown): void {
    const code = error instanceof RequestError ? error.code : undefined
    const isOffline = code === 'unreachable' || code === 'no-reply'
    if (!hasComplained && !isOffline)
      console.error(`tool-confirm: confirmUrl failed. ${messageOf(error)}`)
    hasComplained ||= !isOffline
  }

  function stopTurn(current: UIMessage[], isRunning: boolean): void {
    const gate = endpoint()
    if (!gate) return
    const reply = current.findLast(({ id }) => id === lastReply?.id) ?? lastReply
    const runs = new Map([...runsIn(reply), ...runsIn(current.at(-1))])
    lastReply = undefined
    const notes = [reply, current.at(-1)].flatMap(toolParts).map(noteOn)
    const session = notes.find((note) => note?.session)?.session ?? link.chat.id
    for (const [scope, approvalIds] of runs) {
      if (!isRunning && approvalIds.length === 0) continue
      stopRun(
        gate,
        { scope, session, approvalIds },
        {
          onDoubt: (isInDoubt) => store.stops.doubt(scope, isInDoubt),
          onOutcome(outcome) {
            const call = watched.get(outcome.approvalId)
            if (call) call.waits = false
            hear(outcome)
          },
        },
      )
    }
  }

  /** Whether a reply has left the history, as after an edit or regenerate, and not just changed its id. */
  function isDropped(reply: UIMessage): boolean {
    const ids = new Set(toolParts(reply).map(approvalIdOf))
    const isThere = history.some(({ id }) => id === reply.id)
    return !isThere && !toolParts(history.at(-1)).some((part) => ids.has(approvalIdOf(part)))
  }

  return {
    update(next) {
      if (next === history || !endpoint()) return
      history = next
      const last = history.at(-1)
      if (isBusy(link) && lastReply && isDropped(lastReply)) stopTurn([], false)
      if (toolParts(last).length > 0) lastReply = last
      if (isBusy(link)) return
      const before = watched
      watched = new Map()
      for (const message of history) {
        for (const part of toolParts(message)) {
          if (!isAtGate(part) || !isOpenEnded(outcomeInPart(part))) continue
          watched.set(approvalIdOf(part)!, {
            messageId: message.id,
            waits: message === last && awaitsAnswer(part),
          })
        }
      }
      if ([...watched.keys()].some((id) => !before.has(id) && !done.has(id))) pollSoon?.()
    },
    stopTurn,
    start() {
      let delay = FIRST_POLL_MS
      let timer: ReturnType<typeof setTimeout> | undefined
      let isPolling = false

      async function tick(): Promise<void> {
        clearTimeout(timer)
        if (isPolling) return
        isPolling = true
        await poll().catch(complain)
        isPolling = false
        const hasMore = [...watched.keys()].some((id) => !done.has(id))
        if (pollSoon === restart && hasMore) timer = setTimeout(() => void tick(), delay)
        delay = Math.min(delay * 1.25, LAST_POLL_MS)
      }

      function restart(): void {
        delay = FIRST_POLL_MS
        void tick()
      }

      pollSoon = restart
      addEventListener('focus', restart)
      addEventListener('online', restart)
      restart()
      return () => {
        pollSoon = undefined
        clearTimeout(timer)
        removeEventListener('focus', restart)
        removeEventListener('online', restart)
      }
    },
  }
}
