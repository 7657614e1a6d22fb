import * as v from 'valibot'
import { isRecord, isText } from '../../core/values.ts'
import { because, type Why } from '../../core/why.ts'
import { clip } from '../../core/words/clip.ts'
import { GateError } from '../errors.ts'
import { checkShape } from '../schemas.ts'
import type { CallRequest, GateRun, Permit } from '../types.ts'
import type { ClaudeAsk, ClaudePermission } from './protocol.ts'
import { resultText, toolResultsIn } from './tool-results.ts'

type Callback<Ask> = (
  toolName: string,
  input: Record<string, unknown>,
  ask: Ask,
) => Promise<ClaudePermission | null>

/** Options of `canUseTool`. */
export interface CanUseToolOptions<Ask = ClaudeAsk> {
  /** Answers what is a question and no approval, such as `AskUserQuestion`. Without it, that is denied. */
  other?: Callback<Ask>
}

/** The Agent SDK's `canUseTool` callback. */
export interface GatedCanUseTool<Ask = ClaudeAsk> extends Callback<Ask> {
  /** Takes each message of the query, and records how an allowed call ended. Never rejects. */
  observe: (message: unknown) => Promise<void>
}

const NO_QUESTIONS = 'This app cannot show that question. Ask the user in your reply instead.'
const UNUSABLE_EDIT = 'The edited arguments are not an object with fields, so the tool did not run.'
const STOPPED = 'The call was cancelled, so the tool did not run.'

/** As long as a path can be. */
const FACT_LENGTH = 4096

/** What Claude says of a call besides its words: what it would touch, and why it must ask. */
function factsOf({ blockedPath, mcpServer, matchedAskRule }: ClaudeAsk): CallRequest['facts'] {
  const rule = isRecord(matchedAskRule) ? matchedAskRule : {}
  const said = {
    blockedPath,
    serverSource: mcpServer?.source,
    askRule: rule.ruleContent ?? rule.toolName,
  }
  const texts = Object.entries(said).flatMap(([name, value]) =>
    isText(value) ? [[name, clip(value, FACT_LENGTH)]] : [],
  )
  return texts.length > 0 ? Object.fromEntries(texts) : undefined
}

function gateCall(toolName: string, args: Record<string, unknown>, ask: ClaudeAsk): CallRequest {
  const needsPerson = Boolean(ask.matchedAskRule) || ask.autoModeUnchecked === true
  // For a command, it only repeats the model's own `description`.
  const description = ask.description === args?.description ? undefined : ask.description
  return {
    toolName,
    args,
    toolCallId: ask.toolUseID,
    server: ask.mcpServer?.name,
    agent: ask.agentID,
    // Claude's `title` and `description` are about this call, and may be in the model's words.
    found: { title: ask.displayName === toolName ? undefined : ask.displayName },
    message: [ask.title, description, ask.decisionReason].filter(isText).join('\n'),
    facts: factsOf(ask),
    signal: ask.signal,
    ask: needsPerson ? 'always' : undefined,
    remember: ask.suppressAlwaysAllowRule ? false : undefined,
    deliberate: ask.defaultToNo ? true : undefined,
  }
}

/** Claude's own tools fail with their output, which is shown. An MCP tool's text is what it threw. */
function failureOf(toolName: string, text: string): Error {
  if (toolName.startsWith('mcp__')) return new Error(text)
  return new GateError(text, 500, because('The tool failed.', { detail: text }))
}

/**
 * Puts a Claude agent behind the gate. The gate does the remembering: Claude's own `suggestions`
 * are never returned, because they let other commands and writes run unasked.
 *
 * @example
 * query({ prompt, options: { permissionMode: 'default', canUseTool: canUseTool(run) } })
 */
export function canUseTool<Ask extends ClaudeAsk = ClaudeAsk>(
  run: GateRun,
  options: CanUseToolOptions<Ask> = {},
): GatedCanUseTool<Ask> {
  if (typeof run?.authorize !== 'function') {
    throw new TypeError('canUseTool() takes a run of the gate. Pass canUseTool(run) to the SDK.')
  }
  checkShape('canUseTool', v.strictObject({ other: v.optional(v.function()) }), options)
  const { other } = options
  const handedOver = new Map<unknown, { permit: Permit; toolName: string }>()

  function deny(message: string): ClaudePermission {
    return { behavior: 'deny', message, ...(run.signal.aborted && { interrupt: true }) }
  }

  async function withdraw(permit: Permit, message: string, why: Why): Promise<ClaudePermission> {
    await permit.withdraw(message, why)
    return deny(message)
  }

  const decide: Callback<Ask> = async (toolName, input, ask) => {
    if (ask.requiresUserInteraction || toolName === 'AskUserQuestion') {
      if (run.signal.aborted) return deny(STOPPED)
      return other ? other(toolName, input, ask) : deny(NO_QUESTIONS)
    }
    // A result under this id is now that of this call, whatever becomes of it.
    handedOver.delete(ask.toolUseID)
    const permit = await run.authorize(gateCall(toolName, input, ask))
    if (permit.status !== 'allowed') return deny(permit.message)
    // Claude ignores an allow that comes after its interrupt.
    if (ask.signal.aborted)
      return withdraw(permit, STOPPED, because('The agent withdrew this call.'))
    const { args, edited } = permit
    // Given `{}`, Claude runs the original input: the very call that the person changed.
    if (!isRecord(args) || (edited && Object.keys(args).length === 0)) {
      return withdraw(permit, UNUSABLE_EDIT, because('The edited arguments were refused.'))
    }
    handedOver.set(ask.toolUseID, { permit, toolName })
    return edited ? { behavior: 'allow', updatedInput: args } : { behavior: 'allow' }
  }

  async function observe(message: unknown): Promise<void> {
    for (const { tool_use_id, is_error, content } of toolResultsIn(message)) {
      const call = handedOver.get(tool_use_id)
      handedOver.delete(tool_use_id)
      const text = resultText(content)
      await call?.permit.finish(
        is_error === true
          ? { status: 'failed', error: failureOf(call.toolName, text) }
          : { status: 'done', value: text },
      )
    }
  }

  return Object.assign(decide, { observe })
}
