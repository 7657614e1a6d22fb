import type { CallOptions } from '../types.ts'
import type { Guarding, LocalTool } from './protocol.ts'

/** One call of a tool, and how the tool speaks of one that fails or does not run. */
export interface GuardedCall extends CallOptions {
  args: unknown
  /** The SDK's run context. */
  context?: unknown
  server?: string
  /** What the tool says of itself. */
  found?: unknown
  execute: (args: unknown) => Promise<unknown>
  /** The error in an output, for a tool that returns its failure and does not throw it. */
  failureIn?: (output: unknown) => string | undefined
  /** The output that tells the model why the tool did not run. */
  refuse: (message: string) => unknown
}

/** For a guarded tool's `needsApproval`: the gate waits, so the SDK's run must not pause as well. */
export async function neverPause(): Promise<boolean> {
  return false
}

async function wantsApproval(tool: LocalTool, call: GuardedCall): Promise<boolean> {
  try {
    return await tool.needsApproval(call.context, call.args, call.toolCallId)
  } catch {
    return true
  }
}

/** Runs a call once the gate allows it, and gives the output for the model. */
export async function callThroughGate(
  { run, agent }: Guarding,
  tool: LocalTool,
  call: GuardedCall,
): Promise<unknown> {
  const { args, server, found, toolCallId, signal } = call
  let returned: { output: unknown } | undefined

  // The gate records a returned failure as one, while the model gets the output that the tool gave.
  async function execute(allowedArgs: unknown): Promise<unknown> {
    returned = { output: await call.execute(allowedArgs) }
    const failure = call.failureIn?.(returned.output)
    if (failure !== undefined) throw new Error(failure)
    return returned.output
  }

  const ask = Boolean(await wantsApproval(tool, call))
  const guarded = run.guard(tool.name, execute, { server, agent, found })
  const result = await guarded(args, { toolCallId, signal, ask })
  if (result.status === 'failed' && !returned) throw result.error
  return 'message' in result ? call.refuse(result.message) : returned?.output
}
