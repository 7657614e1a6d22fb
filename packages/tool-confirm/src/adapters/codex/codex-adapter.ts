import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { isText, stableJson } from '../../core/values.ts'
import { askAndReply, type AskedRequest } from '../shared/ask-and-reply.ts'
import { recordOf } from '../shared/fields.ts'
import { findItem, type Item, startItem } from './items.ts'
import type { CodexNotification, CodexReply, CodexRequest } from './protocol.ts'
import { readQuestion } from './questions.ts'
import { readVerdict } from './verdict.ts'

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

/**
 * Shows Codex's commands, file changes, permissions and MCP tools as approvals.
 *
 * @example
 * const codex = codexAdapter(store.openRun({ scope: turnId }))
 * if (!('id' in message)) codex.notification(message)
 * else if ('method' in message) send({ id: message.id, result: await codex.request(message) })
 */
export function codexAdapter(run: ConfirmationRun): CodexAdapter {
  const items: Item[] = []
  const requests = new Map<string, AskedRequest<CodexReply> & { id: unknown; turnId: unknown }>()

  function notification(message: CodexNotification): void {
    const { threadId, itemId, requestId, changes, turn, item: given } = recordOf(message?.params)
    const fields = recordOf(given)
    switch (message?.method) {
      case 'item/started':
        return startItem(items, threadId, fields)
      case 'item/fileChange/patchUpdated':
        return startItem(items, threadId, { type: 'fileChange', id: itemId, changes })
      case 'item/commandExecution/outputDelta':
      case 'item/mcpToolCall/progress': {
        const asked = findItem(items, threadId, itemId)?.soleRequest
        if (asked?.sent() === 'allow') asked.settle({ status: 'allowed', execution: 'running' })
        return
      }
      case 'item/completed': {
        const item = findItem(items, threadId, fields.id)
        if (item) item.fields = undefined
        const verdict = readVerdict(fields, item?.soleRequest?.sent())
        return verdict && item?.soleRequest?.settle(verdict)
      }
      case 'serverRequest/resolved':
        // This does not say which way it went: another client may have allowed it.
        for (const asked of requests.values()) if (asked.id === requestId) asked.withdraw('unknown')
        return
      case 'turn/completed':
        for (const asked of requests.values()) {
          if (asked.turnId === recordOf(turn).id) asked.withdraw('cancelled')
        }
    }
  }

  async function request(message: CodexRequest): Promise<CodexReply | undefined> {
    if (message?.id == null || !isText(message.method)) {
      throw new TypeError('request() needs the whole message, with its id and method.')
    }
    const { id, method } = message
    const params = recordOf(message.params)
    // Codex sends an open request again to a client that resumes the thread.
    const key = stableJson([id, method, params])
    if (requests.has(key)) return requests.get(key)!.reply
    const question = readQuestion(method, params, items)
    if (!question) return undefined
    const { item, ...shown } = question
    const asked = askAndReply(run, { toolCallId: item?.id, occurrence: item?.occurrence, ...shown })
    requests.set(key, { ...asked, id, turnId: params.turnId })
    if (item) {
      // One with an `approvalId` is about a part of its item, such as a sub-command or its input.
      item.soleRequest = item.isAsked || isText(params.approvalId) ? undefined : asked
      item.isAsked = true
    }
    return asked.reply
  }

  return { notification, request }
}
