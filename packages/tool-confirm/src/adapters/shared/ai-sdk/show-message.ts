import type { UIMessage } from 'ai'
import { isOpen } from '../../../core/approval/status.ts'
import { toolParts } from '../../../protocol/ai-sdk-history.ts'
import type { Ending } from '../../../protocol/ai-sdk-note.ts'
import {
  approvalIdOf,
  awaitsAnswer,
  closed,
  type Part,
} from '../../../protocol/ai-sdk-part.ts'
import type { ConfirmationRun } from '../../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../../../core/types.ts'
import { isReadOnly } from '../../../react/provider/read-only.ts'
import { isBusy, type Link } from './link.ts'
import { requestFromPart } from './request.ts'
import { sendAnswers } from './send-answers.ts'
import { forgetOptions, keepOptions, keptOptions } from './turn-options.ts'

/** A call closed with what the store knows of it, which may be more than this copy of its message shows. */
export function closedAsKnown({ store }: Link, scope: string, part: Part): Part {
  const approvalId = approvalIdOf(part)
  const known = approvalId === undefined ? undefined : store.get({ scope, approvalId })
  let ending: Ending | undefined
  if (known && !isOpen(known.status)) {
    const { status, confirmed, execution, reason } = known
    ending = { status, execution, reason, ...(!confirmed && { confirmed: false }) }
  } else if (known?.status === 'sending' && known.choice?.effect === 'allow') {
    ending = { status: 'unknown', confirmed: false }
  }
  return closed(part, ending)
}

/** Asks about the waiting calls of a step, and goes on with the turn if they end with no answer here. */
function askBatch(link: Link, run: ConfirmationRun, batch: ApprovalRequest[]): void {
  const { store, owed, followed } = link
  const ids = batch.map(({ approvalId }) => approvalId)
  const startsWait = batch.some(
    ({ approvalId, expiresInMs = 0 }) =>
      expiresInMs > 0 && !store.get({ scope: run.scope, approvalId }),
  )
  link.options ??= keptOptions(ids[0]!)
  if (link.options && link.live) for (const id of ids) keepOptions(id, link.options)

  function send(answers: Answer[]): Promise<Outcome[]> {
    if (answers.length > 0) link.expiries = 0
    return sendAnswers(link, run, ids, answers)
  }

  const ending = run.ask(batch, send)
  // A step is asked about on every render, and ends once.
  if (followed.get(run) === ids.at(-1)) return
  followed.set(run, ids.at(-1))
  void ending.then((outcomes) => {
    if (link.isReleased || isReadOnly(store)) return
    ids.forEach(forgetOptions)
    // The gate tells the model that nobody answered. Once: after that nobody is there.
    const isLate =
      startsWait && outcomes.every(({ status }) => status === 'expired' || status === 'unknown')
    if (isLate) link.expiries++
    if ((isLate && link.expiries === 1) || ids.some((id) => owed.has(id))) {
      // A failure shows as the chat's error.
      send([]).catch(() => {})
    }
  })
}

/** Puts the approvals of one message into the store. `isShown` leaves out a call that has a later copy. */
export function showMessage(
  link: Link,
  message: UIMessage,
  isLast: boolean,
  isShown: (part: Part) => boolean,
): void {
  const { store, mirror } = link
  const scope = message.id
  // A later message has overtaken whatever is still open in this one.
  const parts = toolParts(message)
    .filter((part) => approvalIdOf(part) !== undefined && isShown(part))
    .map((part) => (isLast ? part : closedAsKnown(link, scope, part)))
  if (parts.length === 0 && store.list(scope).length === 0) return
  const requests = parts.map((part) => requestFromPart(part, store, link.live))
  const run = mirror.show(scope, link.chat.id, requests)
  const batch = requests.filter((_, index) => awaitsAnswer(parts[index]!))
  if (batch.length > 0 && !isBusy(link)) askBatch(link, run, batch)
}
