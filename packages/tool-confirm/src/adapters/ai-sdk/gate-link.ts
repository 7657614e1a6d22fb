import type { UIMessage } from 'ai'
import type { GateEndpoint } from '../../client/endpoint.ts'
import { stopRun } from '../../client/stop-run.ts'
import { gateReader, watchGate } from '../../client/watch-gate.ts'
import { isClosed } from '../../core/approval/claim.ts'
import { Refusal } from '../../core/approval/refusal.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../../core/types.ts'
import { because } from '../../core/why.ts'
import { approvalIdOf, recordOn } from '../../protocol/call-record/codec.ts'
import { runsIn, toolParts } from '../../protocol/call-record/history.ts'
import { isLasting, isUnfinished, outcomeInPart } from '../../protocol/call-record/part.ts'
import type { Part } from '../../protocol/call-record/types.ts'
import type { Effect } from './reducer.ts'

/** What a chat gives its link. */
interface Host {
  store: ConfirmationStore
  /** Nothing, where the chat has no `confirmUrl` or is only viewed. */
  endpoint: () => GateEndpoint | undefined
  isIdle: () => boolean
  chatId: () => string
  onOutcome: (outcome: Outcome) => void
  onUnseen: (messageId: string, calls: ApprovalRequest[]) => void
}

/** One chat's use of the gate's own routes. */
export interface GateLink {
  /** Says that a request begins. */
  begin: () => void
  /** Takes the history, once no reply is under way. */
  update: (history: UIMessage[]) => void
  /** Asks about its open calls, until what it returns is called. */
  watch: () => () => void
  /** Answers a call that its chat has moved on from, which no resume can reach. */
  withdraw: (answer: Answer, session: string | undefined) => Promise<Outcome[]>
  /** Stops the runs of a reply, if anything of them may be left. */
  stop: (reply: Extract<Effect, { type: 'stopAtGate' }>) => void
}

const NEEDS_URL = because('This chat cannot withdraw an earlier request, so it still waits.')

function isAtGate(part: Part): boolean {
  return approvalIdOf(part) !== undefined && recordOn(part).offer !== undefined
}

function isOpenEnded(part: Part): boolean {
  const outcome = outcomeInPart(part)
  return !outcome || !isClosed(outcome)
}

function idsOf(parts: Part[]): string[] {
  return parts.map((part) => approvalIdOf(part)!)
}

/** Makes the link of one chat. */
export function createGateLink({
  store,
  endpoint,
  isIdle,
  chatId,
  onOutcome,
  onUnseen,
}: Host): GateLink {
  let calls: Part[] = []
  let open: string[] = []
  let since: number | undefined
  /** The watcher asks nothing while a reply is under way. */
  let isResting = false
  let watcher: ReturnType<typeof watchGate> | undefined

  return {
    begin() {
      since = Date.now()
      isResting = true
    },
    update(history) {
      const before = new Set(open)
      calls = endpoint() ? history.flatMap(toolParts).filter(isAtGate) : []
      open = idsOf(calls.filter(isOpenEnded))
      if (isResting || open.some((id) => !before.has(id))) watcher?.now()
      isResting = false
    },
    watch() {
      watcher = watchGate({
        store,
        endpoint: () => (isIdle() ? endpoint() : undefined),
        openIds: () => open,
        approvals() {
          const ids = new Set(idsOf(calls))
          return store.list().filter(({ approvalId }) => ids.has(approvalId))
        },
        onOutcome,
      })
      return watcher.stop
    },
    async withdraw(answer, session) {
      const gate = endpoint()
      if (!gate) {
        console.error('tool-confirm: Withdraw on an earlier message needs the option confirmUrl.')
        throw new Refusal(NEEDS_URL.code, { why: NEEDS_URL })
      }
      const { submitAnswer } = await gateReader.load()
      const start = { choices: [], cancellable: true, scope: undefined }
      const { taken, outcome } = await submitAnswer(gate, start, session, answer)
      watcher?.now()
      return [taken ? outcome : { ...outcome, choiceId: null }]
    },
    stop({ message, isCutOff, isOwn, endsLasting }) {
      const gate = endpoint()
      const parts = toolParts(message).filter(isAtGate)
      const runs = gate ? runsIn(message) : []
      for (const { session, scope } of runs) {
        // A chat that was forked from another holds that one's calls, which its messages must not end.
        const isOurs = isOwn || session === chatId() || session.split(/[^\w-]/).includes(chatId())
        const unfinished = parts.filter(
          (part) => (isUnfinished(part) || isLasting(part)) && recordOn(part).run?.scope === scope,
        )
        if (!isOurs || (!isCutOff && unfinished.length === 0)) continue
        // The next request ends the rest of that run.
        if (!endsLasting && unfinished.some(isLasting)) continue
        stopRun(
          gate!,
          { scope, session, approvalIds: idsOf(unfinished), seenIds: idsOf(parts), since },
          {
            onOutcome,
            onDoubt: (isInDoubt) => store.stops.doubt(scope, isInDoubt),
            onUnseen:
              isCutOff && scope === runs.at(-1)?.scope
                ? (unseen) => onUnseen(message.id, unseen)
                : undefined,
          },
        )
      }
    },
  }
}
