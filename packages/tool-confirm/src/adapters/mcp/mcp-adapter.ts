import { checkOptions, type OptionKinds } from '../../core/check-options.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { FinalStatus } from '../../core/types.ts'
import { isRecord, isText } from '../../core/values.ts'
import {
  askAndReply,
  oncePerRequest,
  type OpenRequest,
  type RequestContext,
  type ShownCall,
} from '../shared/ask-and-reply.ts'
import { cannotAnswer } from '../shared/cannot-answer.ts'
import { fieldsBut, lines, recordOf } from '../shared/fields.ts'
import { DENY_ONCE } from '../shared/once-choices.ts'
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
import { type McpCall, type McpTool, trackCalls } from './calls.ts'

/** From this revision on, the SDK drops the `_meta` of an answer, and `persist` with it. */
const DROPS_META = '2026-07-28'

/** The SDK's own minute is too short for a person. */
const CALL_TIMEOUT_MS = 3_600_000

const OPTIONS: OptionKinds = {
  server: 'string',
  tools: 'object',
  protocolVersion: 'string',
  other: 'function',
}

/** Options of `mcpAdapter`. */
export interface McpAdapterOptions<Params = McpElicitation> {
  /** The server's name, for the card. */
  server?: string
  /** The server's tools, from `listTools()`. They give a card its title, labels and hints. */
  tools?: readonly McpTool[]
  /** The negotiated revision. On the 2.x SDK, a `persist` is offered only if this says that it will arrive. */
  protocolVersion?: string
  /** Answers every elicitation that has a field or a URL. Without it, those that are not a yes or no can only be declined. */
  other?: (params: Params, context: RequestContext) => McpReply | Promise<McpReply>
}

/** The adapter of one server, for one turn. */
export interface McpAdapter<Params = McpElicitation> {
  /**
   * Makes a call with `send`. What the server asks meanwhile shows with that tool and its
   * arguments, and ends when the call does.
   */
  callTool: <Call extends McpCall, Result>(
    call: Call,
    send: (call: Call, options: { timeout: number }) => Promise<Result>,
  ) => Promise<Result>
  /** For MCP's `elicitation/create` and Codex's `mcpServer/elicitation/request`. Resolves with the result. */
  elicit: (params: Params, context?: RequestContext) => Promise<McpReply>
  /** For Codex's `item/commandExecution/requestApproval`. */
  approveCommand: (
    params: CodexCommandRequest,
    context?: RequestContext,
  ) => Promise<CodexCommandReply>
}

/** A card that shows what a request asks for, and declines it. */
function onlyDeclined(params: McpElicitation, shown: ShownCall): OpenRequest<McpReply> {
  const { requestedSchema, ...rest } = params
  const form = Object.entries(recordOf(recordOf(requestedSchema).properties)).map(
    ([name, field]) => {
      const { title, description, type } = recordOf(field)
      return [name, lines(title, description) ?? type ?? '']
    },
  )
  const more = fieldsBut(rest, /^(mode|message|_meta|serverName|\w+Id)$/)
  return {
    ...shown,
    ...cannotAnswer(shown.message),
    facts: fieldsBut({ ...shown.facts, ...Object.fromEntries(form), ...more }),
    offers: [{ choice: DENY_ONCE, reply: { action: 'decline' } }],
    exclusive: false,
  }
}

/** Shows the yes/no elicitations of one turn, and Codex's command requests, as approvals. */
export function mcpAdapter<Params extends McpElicitation = McpElicitation>(
  run: ConfirmationRun,
  options: McpAdapterOptions<Params> = {},
): McpAdapter<Params> {
  checkOptions('mcpAdapter', options, OPTIONS)
  const { server, tools = [], protocolVersion, other } = options
  if (!Array.isArray(tools)) {
    throw new TypeError('mcpAdapter: tools must be the array that listTools() gives as `tools`.')
  }
  const calls = trackCalls()
  // Codex says that a request is closed but not which way: another client may have allowed it.
  const closedByCodex: FinalStatus = 'unknown'

  /** Only Codex names its server, and only SDK 1 gives a handler a `requestId`. */
  function canPersist(params: Params, context: RequestContext): boolean {
    if (protocolVersion) return protocolVersion < DROPS_META
    return 'serverName' in params || 'requestId' in context
  }

  function requestFor(
    params: Params,
    context: RequestContext,
    call?: McpCall,
  ): OpenRequest<McpReply> {
    const declaration: McpTool | undefined = tools.find(({ name }) => name === call?.name)
    const known = call && { toolName: call.name, args: call.arguments, declaration }
    const described = describeElicitation(params, known)
    const shown = { ...described, server: server ?? described.server }
    if (!readYesOrNo(params)) return onlyDeclined(params, shown)
    return {
      ...shown,
      offers: elicitationOffers(params, canPersist(params, context)),
      withdrawn: params.serverName ? closedByCodex : undefined,
      // The tool has begun, and may ask about only a part of its work.
      exclusive: !call,
    }
  }

  function replyTo(params: Params, context: RequestContext): Promise<McpReply | undefined> {
    const { call, signal } = calls.current(context.signal)
    // A host that draws forms of its own gets every question that has a field.
    const question = readYesOrNo(params)
    if (other && (!question || question.field)) {
      return unlessAborted([run.signal, signal], () => other(params, { signal }))
    }
    return askAndReply(run, requestFor(params, context, call), signal).reply
  }

  async function elicit(params: Params, context: RequestContext): Promise<McpReply> {
    if (!isRecord(params)) throw new TypeError('elicit() needs the params of an elicitation.')
    return (await replyTo(params, context)) ?? { action: 'cancel' }
  }

  async function approveCommand(
    params: CodexCommandRequest,
    { signal }: RequestContext,
  ): Promise<CodexCommandReply> {
    if (!isText(params?.itemId)) {
      throw new TypeError('approveCommand() needs params with an itemId.')
    }
    const request = { ...describeCommand(params), offers: commandOffers(params) }
    const reply = await askAndReply(run, { ...request, withdrawn: closedByCodex }, signal).reply
    return reply ?? { decision: 'cancel' }
  }

  return {
    callTool: (call, send) => calls.during(call, () => send(call, { timeout: CALL_TIMEOUT_MS })),
    elicit: oncePerRequest(elicit),
    approveCommand: oncePerRequest(approveCommand),
  }
}
