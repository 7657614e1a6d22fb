import type { FunctionTool, RunContext } from '@openai/agents'
import { overlay } from '../overlay.ts'
import { callThroughGate, type Guarding, neverPause } from './call-through-gate.ts'

/** What the runner says about a call. */
type CallDetails = Parameters<FunctionTool['invoke']>[2]

/** The SDK catches what a tool throws, and its timeout, and gives one of these as the output. */
const SDK_FAILURE =
  /^(An error occurred while running the tool\.|Tool '[^']*' timed out after \d+ms\.$)/

function failureIn(output: unknown): string | undefined {
  return typeof output === 'string' && SDK_FAILURE.test(output) ? output : undefined
}

/** The runner marks its details to say that it keeps the time. Without the mark, the tool does. */
function withOwnTimeout(details: CallDetails = {}): CallDetails {
  const marks = Object.getOwnPropertySymbols(details).filter((key) => /timeout/i.test(String(key)))
  return overlay(details, Object.fromEntries(marks.map((mark) => [mark, false])))
}

/**
 * The SDK pauses its run on arguments that are no JSON object, unless `needsApproval` is the very
 * function that it made for a fixed answer. So a tool that never asked gets that function back.
 */
async function keepFixedNo(guarded: FunctionTool, { needsApproval }: FunctionTool): Promise<void> {
  if (needsApproval.length > 0) return
  const asks = await needsApproval(undefined as never, '')
  if (!asks) guarded.needsApproval = needsApproval
}

/** A copy of a function tool that runs only what the gate allows. */
export function guardFunction(guarding: Guarding, tool: FunctionTool): FunctionTool {
  async function invoke(
    context: RunContext,
    input: string,
    details?: CallDetails,
  ): Promise<unknown> {
    const toolDetails = tool.timeoutMs === undefined ? details : withOwnTimeout(details)

    /** Text is no valid output for a tool that has a schema for it. */
    function refuse(message: string): unknown {
      if (!tool.outputSchema) return message
      if (!tool.errorFunction) throw new Error(message)
      return tool.errorFunction(context, new Error(message), details)
    }

    return callThroughGate(guarding, tool, {
      args: JSON.parse(input),
      context,
      // Tools of two namespaces may share a name, and must not share rules.
      server: details?.toolCall?.namespace,
      found: { description: tool.description || undefined, inputSchema: tool.parameters },
      toolCallId: details?.toolCall?.callId,
      signal: details?.signal,
      execute: (args) => tool.invoke(context, JSON.stringify(args), toolDetails),
      failureIn,
      refuse,
    })
  }

  // The wait for a person must not count against the tool's timeout.
  const guarded = overlay(tool, { invoke, needsApproval: neverPause, timeoutMs: undefined })
  keepFixedNo(guarded, tool).catch(() => {})
  return guarded
}
