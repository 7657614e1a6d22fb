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
  commandOffers,
  DENY_AND_STOP,
  describeCommand,
  NOT_FIELDS,
} from '../shared/requests/codex-command.ts'
import { describeElicitation, elicitationOffers } from '../shared/requests/elicitation.ts'
import { readYesOrNo } from '../shared/requests/yes-or-no.ts'
import type { Item, Items } from './items.ts'
import type { CodexReply } from './protocol.ts'

/** A request as a card asks it. */
export interface Question {
  request: OpenRequest<CodexReply>
  /** The reply when it is cancelled. */
  cancelled: CodexReply
  item?: Item
}

const NO_CHANGES = 'Codex did not say what it would change, so this cannot be allowed.'
const NO_PERMISSIONS: CodexReply = { permissions: {}, scope: 'turn' }

function itemIdIn({ itemId }: Fields): string {
  if (isText(itemId)) return itemId
  throw new TypeError('An approval request from Codex needs params with an itemId.')
}

function commandQuestion(params: Fields, items: Items): Question {
  const command = { ...params, itemId: itemIdIn(params) }
  return {
    request: { ...describeCommand(command), offers: commandOffers(command) },
    cancelled: { decision: 'cancel' },
    item: items.find(params.threadId, command.itemId),
  }
}

function changeAllows(changes: unknown[], grantRoot: string | undefined): Offer<CodexReply>[] {
  const paths = changes.map(recordOf).flatMap(({ path, kind }) => [path, recordOf(kind).move_path])
  const covers = [...paths, grantRoot && `${grantRoot}/…`].filter(isText).join(', ')
  return [
    { choice: ALLOW_ONCE, reply: { decision: 'accept' } },
    {
      choice: { id: 'allow_session', effect: 'allow', remember: 'session', covers },
      reply: { decision: 'acceptForSession' },
    },
  ]
}

/** The request has no diff. That came earlier, with the item. */
function fileChangeQuestion(params: Fields, items: Items): Question {
  const toolCallId = itemIdIn(params)
  const item = items.find(params.threadId, toolCallId)
  const changes = listOf(item?.fields.changes)
  const grantRoot = firstText(params.grantRoot)
  const isKnown = changes.length > 0
  const request: OpenRequest<CodexReply> = {
    toolName: 'edit_file',
    toolCallId,
    args: { ...fieldsBut(params, NOT_FIELDS), changes },
    message: lines(params.reason, isKnown ? undefined : NO_CHANGES),
    messageWhy: isKnown
      ? undefined
      : because(NO_CHANGES, { detail: firstText(params.reason) ?? '' }),
    offers: [
      ...(isKnown ? changeAllows(changes, grantRoot) : []),
      { choice: DENY_ONCE, reply: { decision: 'decline' } },
      { choice: DENY_AND_STOP },
    ],
  }
  return { request, cancelled: { decision: 'cancel' }, item }
}

function permissionsQuestion(params: Fields): Question {
  const toolCallId = itemIdIn(params)
  const { permissions: asked, ...rest } = params
  if (!isRecord(asked)) {
    throw new TypeError('A permissions request from Codex needs params with permissions.')
  }
  const permissions = givenIn(asked)
  const request: OpenRequest<CodexReply> = {
    toolName: 'request_permissions',
    toolCallId,
    args: { ...fieldsBut(rest, NOT_FIELDS), ...permissions },
    message: firstText(params.reason),
    offers: [
      // Codex's smallest grant is no single call, and the button must not read as one.
      {
        choice: { ...ALLOW_ONCE, label: 'Allow for this turn', labelName: 'allow_turn' },
        reply: { permissions, scope: 'turn' },
      },
      {
        choice: { id: 'allow_session', effect: 'allow', remember: 'session' },
        reply: { permissions, scope: 'session' },
      },
      { choice: DENY_ONCE, reply: NO_PERMISSIONS },
    ],
  }
  return { request, cancelled: NO_PERMISSIONS }
}

function elicitationQuestion(params: Fields, items: Items): Question | undefined {
  if (!readYesOrNo(params)) return undefined
  const elicitation = { ...params, message: String(params.message) }
  const item = items.findToolCall(params)
  const offers = elicitationOffers(elicitation)
  const request = { ...describeElicitation(elicitation), toolCallId: item?.id, offers }
  return { request, cancelled: { action: 'cancel' }, item }
}

/** Reads one of Codex's requests. One that is no approval gives `undefined`. */
export function readQuestion(method: string, params: Fields, items: Items): Question | undefined {
  switch (method) {
    case 'item/commandExecution/requestApproval':
      return commandQuestion(params, items)
    case 'item/fileChange/requestApproval':
      return fileChangeQuestion(params, items)
    case 'item/permissions/requestApproval':
      return permissionsQuestion(params)
    case 'mcpServer/elicitation/request':
      return elicitationQuestion(params, items)
    default:
      return undefined
  }
}
