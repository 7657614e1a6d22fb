import type { UIMessage } from 'ai'
import { readReply } from '../../../client/endpoint.ts'
import { answerError } from '../../../client/errors.ts'
import { Refusal } from '../../../core/approval/refusal.ts'
import { toolParts } from '../../../protocol/ai-sdk-history.ts'
import {
  awaitsAnswer,
  isUnfinished,
  MAY_HAVE_RUN,
  noteOn,
  type Part,
  outcomeInPart,
} from '../../../protocol/ai-sdk-part.ts'
import type { ConfirmationRun } from '../../../core/store/store-api.ts'
import type { Answer, Outcome } from '../../../core/types.ts'
import { currentMessages, edit, isBusy, type Link, runsOnPage } from './link.ts'
import { planResume, type Reply, type Resume } from './resume.ts'

/** A route replies with these before it has taken an answer. */
const REFUSED = new Set([400, 401, 403, 413, 429])

/** How long a failed request waits to be rendered. A chat that is hidden never is. */
const RENDER_MS = 250

/** The refusal in a chat's error. Older SDKs hide the status, so nothing is certain there. */
async function refusalIn(
  error: (Error & { statusCode?: unknown }) | undefined,
): Promise<Refusal | undefined> {
  const status = error?.statusCode
  if (!error || typeof status !== 'number' || !REFUSED.has(status)) return undefined
  const refusal = answerError(await readReply(new Response(error.message, { status })))
  return refusal instanceof Refusal ? refusal : undefined
}

function isPostedAllow({ state, approval }: Part): boolean {
  return state === 'approval-responded' && approval?.approved === true
}

function isInLastStep(message: UIMessage, part: Part): boolean {
  const index = message.parts.findIndex((one) => one === (part as unknown))
  return !message.parts.slice(index).some(({ type }) => type === 'step-start')
}

/** Posts a resume. Gives its calls as soon as all have an outcome, or else once the reply has ended. */
async function post(
  link: Link,
  scope: string,
  resume: Resume,
): Promise<{ parts: Part[]; refusal?: Refusal }> {
  const { mirror } = link
  const isConfirmed = (messages: UIMessage[]): boolean =>
    resume.members(messages).every(outcomeInPart)

  async function endIsRendered(): Promise<void> {
    await mirror.next()
    await mirror.until(() => link.chat.status === 'ready' || link.chat.status === 'error')
  }

  async function request(): ReturnType<typeof post> {
    try {
      await link.chat.sendMessage(undefined, link.options)
      const ended = currentMessages(link)
      const refused = resume
        .members(ended)
        .map((part) => noteOn(part)?.refusal)
        .find(Boolean)
      if (!refused && !isConfirmed(ended)) {
        // The error of a request shows only in the render that follows it.
        await Promise.race([
          endIsRendered(),
          new Promise((resolve) => setTimeout(resolve, RENDER_MS)),
        ])
      }
      const refusal = refused
        ? new Refusal(refused, { retryable: false })
        : await refusalIn(link.chat.error)
      // The card says why, so the chat need not.
      if (refusal) link.chat.clearError()
      const messages = edit(link, (all) => resume.finish(all, refusal !== undefined))
      return { parts: resume.members(messages), refusal }
    } finally {
      link.resuming = undefined
    }
  }

  async function confirmation(): ReturnType<typeof post> {
    await mirror.next()
    while (link.resuming === scope) {
      const parts = resume.members(link.chat.messages)
      if (parts.length > 0 && parts.every(outcomeInPart)) return { parts }
      await mirror.next()
    }
    return ended
  }

  // A host's `sendAutomaticallyWhen` may post an Allow for as long as the reply leaves it standing.
  async function stopRepeats(): Promise<void> {
    let hasStreamed = false
    while (link.resumed === resumed && link.resuming !== undefined) {
      const { status, messages } = link.chat
      if (hasStreamed && status === 'submitted' && toolParts(messages.at(-1)).some(isPostedAllow))
        return link.chat.stop()
      hasStreamed ||= status === 'streaming'
      await mirror.next()
    }
  }

  edit(link, () => resume.posted)
  link.resuming = scope
  link.live = true
  const ended = request()
  const resumed = ended.catch(() => {})
  link.resumed = resumed
  void stopRepeats()
  return Promise.race([ended, confirmation()])
}

/**
 * Sends the answers of one step, with the calls of that step that have ended without one. Resolves
 * with the server's word on each of `ids`, and rejects if it has not given that.
 */
export async function sendAnswers(
  link: Link,
  run: ConfirmationRun,
  ids: string[],
  answers: Answer[],
): Promise<Outcome[]> {
  const { store, mirror, owed } = link
  const given = new Map(answers.map((answer) => [answer.approvalId, answer]))
  const isAllowedOnPage = (part: Part): boolean =>
    given.get(part.approval?.id ?? '')?.choice.effect === 'allow' && runsOnPage(link, part)

  // The server would run the allowed calls, then fail on one that the page has yet to finish.
  function waitsForPage(): boolean {
    return toolParts(link.chat.messages.at(-1)).some(
      (part) =>
        isUnfinished(part) && (isAllowedOnPage(part) || (!part.approval && !link.chat.error)),
    )
  }

  while (!run.signal.aborted && (isBusy(link) || waitsForPage())) await mirror.next()
  const messages = currentMessages(link)
  const last = messages.at(-1)
  // Stop or a later message has come first, and ends these calls unsent.
  if (run.signal.aborted || last?.id !== run.scope) throw new Error()

  function replyTo(approvalId: string): [string, Reply] {
    const allowedElsewhere = store.get({ scope: run.scope, approvalId })?.status === 'allowed'
    return [approvalId, given.get(approvalId) ?? { allowedElsewhere }]
  }

  const resume = planResume(messages, new Map(ids.map(replyTo)))
  const members = toolParts(last).filter(({ approval }) => approval && ids.includes(approval.id))
  const isDue = (part: Part): boolean =>
    (owed.has(part.approval!.id) || isAllowedOnPage(part)) && isInLastStep(last, part)
  const mustPost = members.some((part) => awaitsAnswer(part) || isDue(part))
  for (const id of ids) owed.delete(id)
  const { parts, refusal } = mustPost ? await post(link, run.scope, resume) : { parts: members }

  const outcomes = parts.flatMap((part) => outcomeInPart(part) ?? [])
  if (outcomes.length >= ids.length) return outcomes
  for (const outcome of outcomes) run.settle(outcome)
  if (refusal) throw refusal
  const hasAllow = answers.some(({ choice }) => choice.effect === 'allow')
  throw hasAllow ? Object.assign(new Error(MAY_HAVE_RUN), { code: 'no-result' }) : new Error()
}
