import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { FinalStatus } from '../../core/types.ts'
import { isText, stableJson } from '../../core/values.ts'
import { askAndReply, type AskedRequest } from '../shared/ask-and-reply.ts'
import { type Fields, recordOf } from '../shared/fields.ts'
import { Items } from './items.ts'
import type { CodexNotification, CodexReply, CodexRequest } from './protocol.ts'
import { readQuestion } from './questions.ts'
import { reportRunning, reportVerdict } from './verdict.ts'

/** Takes what `codex app-server` sends during one turn. */
export interface CodexAdapter {
  /** For every message with no `id`: they carry a file's diff, the verdict and the execution. */
  notification: (message: CodexNotification) => void
  /**
   * For every message with an `id` and a `method`. Resolves with the `result` to send, or with
   * `undefined` for a request that is no approval, which is yours to answer.
   */
  request: (message: CodexRequest) => Promise<CodexReply | undefined>
}

interface WaitingRequest {
  id: CodexRequest['id']
  turnId: unknown
  asked: AskedRequest
}

/**
 * Shows Codex's commands, file changes, permissions and MCP tools as approvals.
 *
 * @example
 * const codex = codexAdapter(store.openRun({ scope: turnId }))
 * if (!('id' in message)) codex.notification(message)
 * else if ('method' in message) send({ id: message.id, result: await codex.request(message) })
 */
export function codexAdapter(run: ConfirmationRun): CodexAdapter {
  const items = new Items()
  const waiting = new Set<WaitingRequest>()
  const replies = new Map<string, Promise<CodexReply | undefined>>()

  function endUnanswered(status: FinalStatus, matches: (one: WaitingRequest) => boolean): void {
    for (const one of waiting) {
      if (!matches(one) || one.asked.sent()) continue
      waiting.delete(one)
      one.asked.settle({ status })
    }
  }

  function notification(message: CodexNotification): void {
    const params = recordOf(message?.params)
    const { threadId, itemId } = params
    const item = recordOf(params.item)
    switch (message?.method) {
      case 'item/started':
        return items.start(threadId, item)
      case 'item/fileChange/patchUpdated':
        return items.start(threadId, { type: 'fileChange', id: itemId, changes: params.changes })
      case 'item/commandExecution/outputDelta':
      case 'item/mcpToolCall/progress':
        return reportRunning(items.find(threadId, itemId))
      case 'item/completed':
        return reportVerdict(items.complete(threadId, item.id), item)
      case 'serverRequest/resolved':
        // This does not say which way it went: another client may have allowed it.
        return endUnanswered('unknown', ({ id }) => id === params.requestId)
      case 'turn/completed':
        return endUnanswered('cancelled', ({ turnId }) => turnId === recordOf(params.turn).id)
    }
  }

  async function ask(
    { id, method }: CodexRequest,
    params: Fields,
  ): Promise<CodexReply | undefined> {
    const question = readQuestion(method, params, items)
    if (!question) return undefined
    const { item, cancelled } = question
    const asked = askAndReply(run, { ...question.request, occurrence: item?.occurrence })
    item?.requests.push(asked)
    if (item && isText(params.approvalId)) item.askedInParts = true
    const entry = { id, turnId: params.turnId, asked }
    waiting.add(entry)
    const reply = await asked.reply
    waiting.delete(entry)
    return reply ?? cancelled
  }

  async function request(message: CodexRequest): Promise<CodexReply | undefined> {
    if (message?.id == null || !isText(message.method)) {
      throw new TypeError('request() needs the whole message, with its id and method.')
    }
    // Codex sends an open request again to a client that resumes the thread.
    const key = stableJson([message.id, message.method, message.params])
    const reply = replies.get(key) ?? ask(message, recordOf(message.params))
    replies.set(key, reply)
    return reply
  }

  return { notification, request }
}
