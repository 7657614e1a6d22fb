import { checkOptions, type OptionKinds } from '../../core/check-options.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { isRecord, isText } from '../../core/values.ts'
import {
  askAndReply,
  type Handler,
  oncePerRequest,
  type OpenRequest,
  type RequestContext,
} from '../shared/ask-and-reply.ts'
import { cannotAnswer } from '../shared/cannot-answer.ts'
import { fieldsBut, lines, recordOf } from '../shared/fields.ts'
import { DENY_ONCE } from '../shared/once-choices.ts'
import { unlessAborted } from '../shared/unless-aborted.ts'
import {
  type CodexCommandReply,
  type CodexCommandRequest,
  commandRequest,
} from '../shared/requests/codex-command.ts'
import {
  elicitationRequest,
  type McpElicitation,
  type McpReply,
} from '../shared/requests/elicitation.ts'
import { readYesOrNo } from '../shared/requests/yes-or-no.ts'
import { currentCall, type McpCall, type McpTool, type OpenCalls } from './calls.ts'

/** From this revision on, the SDK drops the `_meta` of an answer, and `persist` with it. */
const DROPS_META = '2026-07-28'

/** The SDK's own minute is too short for a person. */
const CALL_TIMEOUT_MS = 3_600_000

/** Codex says that a request is closed but not which way: another client may have allowed it. */
const CLOSED_BY_CODEX = 'unknown'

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
  elicit: Handler<Params, McpReply>
  /** For Codex's `item/commandExecution/requestApproval`. */
  approveCommand: Handler<CodexCommandRequest, CodexCommandReply>
}

/** A card that shows what a request asks for, and declines it. */
function onlyDeclined(params: McpElicitation, shown: OpenRequest<McpReply>): OpenRequest<McpReply> {
  const { requestedSchema, ...rest } = params
  const fields = Object.entries(recordOf(recordOf(requestedSchema).properties))
  const form = fields.map(([name, field]) => {
    const { title, description, type } = recordOf(field)
    return [name, lines(title, description) ?? type ?? '']
  })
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
  const open: OpenCalls = new Map()

  /** Only Codex names its server, and only SDK 1 gives a handler a `requestId`. */
  function canPersist(params: Params, context: RequestContext): boolean {
    if (protocolVersion) return protocolVersion < DROPS_META
    return 'serverName' in params || 'requestId' in context
  }

  async function elicit(params: Params, context: RequestContext): Promise<McpReply> {
    if (!isRecord(params)) throw new TypeError('elicit() needs the params of an elicitation.')
    const { call, signal } = currentCall(open, context.signal)
    const question = readYesOrNo(params)
    // A host that draws forms of its own gets every question that has a field.
    if (other && (!question || question.filledIn)) {
      const reply = await unlessAborted([run.signal, signal], () => other(params, { signal }))
      return reply ?? { action: 'cancel' }
    }
    const declaration: McpTool | undefined = tools.find(({ name }) => name === call?.name)
    const known = call && { toolName: call.name, args: call.arguments, declaration }
    const request = elicitationRequest(params, canPersist(params, context), known)
    request.server = server ?? request.server
    if (!question) return askAndReply(run, onlyDeclined(params, request), signal).reply
    const withdrawn = params.serverName ? CLOSED_BY_CODEX : undefined
    // A tool that has begun may ask about only a part of its work.
    return askAndReply(run, { ...request, withdrawn, exclusive: !call }, signal).reply
  }

  return {
    callTool(call, send) {
      // Started in a later step, since a server in the same process can ask at once.
      const result = Promise.resolve().then(() => send(call, { timeout: CALL_TIMEOUT_MS }))
      open.set(result, call)
      return result.finally(() => open.delete(result))
    },
    elicit: oncePerRequest(elicit),
    approveCommand: oncePerRequest(async (params, { signal }) => {
      if (!isText(params?.itemId)) {
        throw new TypeError('approveCommand() needs params with an itemId.')
      }
      const request = commandRequest(params)
      return askAndReply(run, { ...request, withdrawn: CLOSED_BY_CODEX }, signal).reply
    }),
  }
}
