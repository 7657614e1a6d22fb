import { isRecord, isText } from '../../core/values.ts'
import { because } from '../../core/why.ts'
import type { Offer, OpenRequest } from '../shared/ask-and-reply.ts'
import {
  type Fields,
  fieldsBut,
  firstText,
  givenIn,
  lines,
  listOf,
  recordOf,
} from '../shared/fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import {
  ALLOW_SESSION,
  commandRequest,
  DENY_AND_STOP,
  NOT_FIELDS,
} from '../shared/requests/codex-command.ts'
import { elicitationRequest } from '../shared/requests/elicitation.ts'
import { readYesOrNo } from '../shared/requests/yes-or-no.ts'
import { findItem, findToolCall, type Item } from './items.ts'
import type { CodexReply } from './protocol.ts'

/** A request as a card asks it, and the item that it is about. */
type Question = OpenRequest<CodexReply> & { item?: Item }

const NO_CHANGES = 'Codex did not say what it would change, so this cannot be allowed.'
const NO_PERMISSIONS: CodexReply = { permissions: {}, scope: 'turn' }

function itemIdIn({ itemId }: Fields): string {
  if (isText(itemId)) return itemId
  throw new TypeError('An approval request from Codex needs params with an itemId.')
}

/** The request has no diff. That came earlier, with the item. */
function fileChangeQuestion(params: Fields, item: Item | undefined): Question {
  const changes = listOf(item?.fields?.changes)
  const grantRoot = firstText(params.grantRoot)
  const detail = firstText(params.reason)
  const denials: Offer<CodexReply>[] = [
    { choice: DENY_ONCE, reply: { decision: 'decline' } },
    { choice: DENY_AND_STOP },
  ]
  const question: Question = {
    toolName: 'edit_file',
    toolCallId: itemIdIn(params),
    args: { ...fieldsBut(params, NOT_FIELDS), changes },
    offers: denials,
    cancelled: { decision: 'cancel' },
    item,
  }
  if (changes.length === 0) {
    const messageWhy = because(NO_CHANGES, { detail: detail ?? '' })
    return { ...question, message: lines(detail, NO_CHANGES), messageWhy }
  }
  const paths = changes.map(recordOf).flatMap(({ path, kind }) => [path, recordOf(kind).move_path])
  const covers = [...paths, grantRoot && `${grantRoot}/…`].filter(isText).join(', ')
  const allows: Offer<CodexReply>[] = [
    { choice: ALLOW_ONCE, reply: { decision: 'accept' } },
    { choice: { ...ALLOW_SESSION, covers }, reply: { decision: 'acceptForSession' } },
  ]
  return { ...question, message: detail, offers: [...allows, ...denials] }
}

function permissionsQuestion(params: Fields): Question {
  const toolCallId = itemIdIn(params)
  const { permissions: asked, ...rest } = params
  if (!isRecord(asked)) {
    throw new TypeError('A permissions request from Codex needs params with permissions.')
  }
  const permissions = givenIn(asked)
  // Codex's smallest grant is no single call, and the button must not read as one.
  const forTurn = { ...ALLOW_ONCE, label: 'Allow for this turn', labelName: 'allow_turn' }
  return {
    toolName: 'request_permissions',
    toolCallId,
    args: { ...fieldsBut(rest, NOT_FIELDS), ...permissions },
    message: firstText(params.reason),
    offers: [
      { choice: forTurn, reply: { permissions, scope: 'turn' } },
      { choice: ALLOW_SESSION, reply: { permissions, scope: 'session' } },
      { choice: DENY_ONCE, reply: NO_PERMISSIONS },
    ],
    cancelled: NO_PERMISSIONS,
  }
}

/** Reads one of Codex's requests. One that is no approval gives `undefined`. */
export function readQuestion(method: string, params: Fields, items: Item[]): Question | undefined {
  const item = findItem(items, params.threadId, params.itemId)
  if (method === 'item/commandExecution/requestApproval') {
    return { ...commandRequest({ ...params, itemId: itemIdIn(params) }), item }
  }
  if (method === 'item/fileChange/requestApproval') return fileChangeQuestion(params, item)
  if (method === 'item/permissions/requestApproval') return permissionsQuestion(params)
  if (method !== 'mcpServer/elicitation/request' || !readYesOrNo(params)) return undefined
  const elicitation = { ...params, message: String(params.message) }
  return { ...elicitationRequest(elicitation), item: findToolCall(items, params) }
}
