import { isRecord, isText } from '../../core/values.ts'
import type { CallRequest, GateRun, Permit } from '../types.ts'
import type { ClaudeAsk, ClaudePermission } from './protocol.ts'
import { toolResultsIn } from './tool-results.ts'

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

function gateCall(toolName: string, args: unknown, ask: ClaudeAsk): CallRequest {
  const needsPerson = Boolean(ask.matchedAskRule) || ask.autoModeUnchecked === true
  return {
    toolName,
    args,
    toolCallId: ask.toolUseID,
    server: ask.mcpServer?.name,
    agent: ask.agentID,
    message: [ask.title, ask.decisionReason].filter(isText).join('\n'),
    signal: ask.signal,
    ask: needsPerson ? 'always' : undefined,
    remember: ask.suppressAlwaysAllowRule ? false : undefined,
    deliberate: ask.defaultToNo ? true : undefined,
  }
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
  { other }: CanUseToolOptions<Ask> = {},
): GatedCanUseTool<Ask> {
  if (typeof run?.authorize !== 'function') {
    throw new TypeError('canUseTool() takes a run of the gate. Pass canUseTool(run) to the SDK.')
  }
  const handedOver = new Map<string, Permit>()

  function deny(message: string): ClaudePermission {
    return { behavior: 'deny', message, ...(run.signal.aborted && { interrupt: true }) }
  }

  async function withdraw(permit: Permit, message: string): Promise<ClaudePermission> {
    await permit.withdraw(message)
    return deny(message)
  }

  async function decide(
    toolName: string,
    input: Record<string, unknown>,
    ask: Ask,
  ): Promise<ClaudePermission | null> {
    if (ask.requiresUserInteraction || toolName === 'AskUserQuestion') {
      if (run.signal.aborted) return deny(STOPPED)
      return other ? other(toolName, input, ask) : deny(NO_QUESTIONS)
    }
    // A result under this id is now that of this call, whatever becomes of it.
    handedOver.delete(ask.toolUseID)
    const permit = await run.authorize(gateCall(toolName, input, ask))
    if (permit.status !== 'allowed') return deny(permit.message)
    // Claude ignores an allow that comes after its interrupt.
    if (ask.signal.aborted) return withdraw(permit, STOPPED)
    const { args, edited } = permit
    // Given `{}`, Claude runs the original input: the very call that the person changed.
    if (!isRecord(args) || (edited && Object.keys(args).length === 0)) {
      return withdraw(permit, UNUSABLE_EDIT)
    }
    handedOver.set(ask.toolUseID, permit)
    return edited ? { behavior: 'allow', updatedInput: args } : { behavior: 'allow' }
  }

  async function observe(message: unknown): Promise<void> {
    for (const { toolUseID, isError, text } of toolResultsIn(message)) {
      const permit = handedOver.get(toolUseID)
      handedOver.delete(toolUseID)
      await permit?.finish(
        isError ? { status: 'failed', error: text } : { status: 'done', value: text },
      )
    }
  }

  return Object.assign(decide, { observe })
}
