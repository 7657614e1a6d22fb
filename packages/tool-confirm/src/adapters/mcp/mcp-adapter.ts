import { checkOptions, type OptionKinds } from '../../core/check-options.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { FinalStatus } from '../../core/types.ts'
import { isRecord, isText } from '../../core/values.ts'
import { askAndReply, oncePerRequest, type RequestContext } from '../shared/ask-and-reply.ts'
import { unlessAborted } from '../shared/unless-aborted.ts'
import {
  type CodexCommandReply,
  type CodexCommandRequest,
  commandOffers,
  describeCommand,
} from '../shared/requests/codex-command.ts'
import {
  describeElicitation,
  elicitationOffers,
  type McpElicitation,
  type McpReply,
} from '../shared/requests/elicitation.ts'
import { readYesOrNo } from '../shared/requests/yes-or-no.ts'

/** From this revision on, the SDK drops the `_meta` of an answer, and `persist` with it. */
const DROPS_META = '2026-07-28'

const OPTIONS: OptionKinds = { server: 'string', protocolVersion: 'string', other: 'function' }

/** Options of `mcpAdapter`. */
export interface McpAdapterOptions<Params = McpElicitation> {
  /** The server's name, for the card. */
  server?: string
  /** The negotiated revision. Pass it on the 2.x SDK, so that only what will arrive is offered. */
  protocolVersion?: string
  /** Answers every elicitation that has a field or a URL. Without it, those that are not a yes or no are cancelled. */
  other?: (params: Params, context: RequestContext) => McpReply | Promise<McpReply>
}

/** Each method resolves with the result that the request's handler must return. */
export interface McpAdapter<Params = McpElicitation> {
  /** For MCP's `elicitation/create` and Codex's `mcpServer/elicitation/request`. */
  elicit: (params: Params, context?: RequestContext) => Promise<McpReply>
  /** For Codex's `item/commandExecution/requestApproval`. */
  approveCommand: (
    params: CodexCommandRequest,
    context?: RequestContext,
  ) => Promise<CodexCommandReply>
}

/** Shows the yes/no elicitations of one turn, and Codex's command requests, as approvals. */
export function mcpAdapter<Params extends McpElicitation = McpElicitation>(
  run: ConfirmationRun,
  options: McpAdapterOptions<Params> = {},
): McpAdapter<Params> {
  checkOptions('mcpAdapter', options, OPTIONS)
  const { server, protocolVersion = '', other } = options
  // Codex says that a request is closed but not which way: another client may have allowed it.
  const closedByCodex: FinalStatus = 'unknown'

  function replyTo(params: Params, signal?: AbortSignal): Promise<McpReply | undefined> {
    // A host that draws forms of its own gets every question that has a field.
    const question = readYesOrNo(params)
    if (!question || (other && question.field)) {
      return unlessAborted([run.signal, signal], () => other?.(params, { signal }))
    }
    const shown = describeElicitation(params)
    const offers = elicitationOffers(params, protocolVersion < DROPS_META)
    const withdrawn = params.serverName ? closedByCodex : undefined
    const request = { ...shown, server: server ?? shown.server, offers, withdrawn }
    return askAndReply(run, request, signal).reply
  }

  async function elicit(params: Params, signal?: AbortSignal): Promise<McpReply> {
    if (!isRecord(params)) throw new TypeError('elicit() needs the params of an elicitation.')
    return (await replyTo(params, signal)) ?? { action: 'cancel' }
  }

  async function approveCommand(
    params: CodexCommandRequest,
    signal?: AbortSignal,
  ): Promise<CodexCommandReply> {
    if (!isText(params?.itemId)) {
      throw new TypeError('approveCommand() needs params with an itemId.')
    }
    const request = { ...describeCommand(params), offers: commandOffers(params) }
    const reply = await askAndReply(run, { ...request, withdrawn: closedByCodex }, signal).reply
    return reply ?? { decision: 'cancel' }
  }

  return { elicit: oncePerRequest(elicit), approveCommand: oncePerRequest(approveCommand) }
}
