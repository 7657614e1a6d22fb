import type { CallOptions, GuardResult } from '../types.ts'
import type { Guarding, LocalTool } from './protocol.ts'

/** One call of a tool, and how the tool speaks of one that fails or does not run. */
export interface GuardedCall extends CallOptions {
  args: unknown
  /** The SDK's run context. */
  context?: unknown
  server?: string
  execute: (args: unknown) => Promise<unknown>
  /** The error in an output, for a tool that returns its failure and does not throw it. */
  failureIn?: (output: unknown) => string | undefined
  /** The output that tells the model why the tool did not run. */
  refuse: (message: string) => unknown
}

/** Lets the gate record a failure, while the model gets the output that the tool gave. */
class ReturnedFailure extends Error {
  readonly output: unknown

  constructor(message: string, output: unknown) {
    super(message)
    this.output = output
  }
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

function outputFor(result: GuardResult, { refuse }: GuardedCall): unknown {
  if (result.status === 'done') return result.value
  if (result.status !== 'failed') return refuse(result.message)
  if (result.error instanceof ReturnedFailure) return result.error.output
  throw result.error
}

/** Runs a call once the gate allows it, and gives the output for the model. */
export async function callThroughGate(
  { run, agent }: Guarding,
  tool: LocalTool,
  call: GuardedCall,
): Promise<unknown> {
  const { args, server, toolCallId, signal } = call

  async function execute(allowedArgs: unknown): Promise<unknown> {
    const output = await call.execute(allowedArgs)
    const failure = call.failureIn?.(output)
    if (failure !== undefined) throw new ReturnedFailure(failure, output)
    return output
  }

  const ask = await wantsApproval(tool, call)
  const guarded = run.guard(tool.name, execute, { server, agent })
  return outputFor(await guarded(args, { toolCallId, signal, ask }), call)
}
