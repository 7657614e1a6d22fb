import type { CallOptions, GateRun, ToolLabels } from '../types.ts'

/** Where a tool is guarded: in which run, and for which nested agent. */
export interface Guarding {
  run: GateRun
  agent?: string
}

/** One call of a tool, and how the tool speaks of one that fails or does not run. */
interface GuardedCall<Args, Output> extends CallOptions, ToolLabels {
  args: Args
  /** The SDK's run context. */
  context?: unknown
  execute: (args: Args) => Promise<Output>
  /** The error in an output, for a tool that returns its failure and does not throw it. */
  failureIn?: (output: Output) => string | undefined
  /** The output that tells the model why the tool did not run. */
  refuse: (message: string) => Output
}

/** For a guarded tool's `needsApproval`: the gate waits, so the SDK's run must not pause as well. */
export async function neverPause(): Promise<boolean> {
  return false
}

/** Runs a call once the gate allows it, and gives the output for the model. */
export async function callThroughGate<Args, Output>(
  { run, agent }: Guarding,
  tool: { name: string; needsApproval: (context: never, args: Args, id?: string) => unknown },
  call: GuardedCall<Args, Output>,
): Promise<Output> {
  const { args, context, server, found, toolCallId, signal } = call
  let returned: { output: Output } | undefined

  // The gate records a returned failure as one, while the model gets the output that the tool gave.
  async function execute(allowedArgs: Args): Promise<Output> {
    returned = { output: await call.execute(allowedArgs) }
    const failure = call.failureIn?.(returned.output)
    if (failure !== undefined) throw new Error(failure)
    return returned.output
  }

  const wantsApproval = async () => tool.needsApproval(context as never, args, toolCallId)
  const ask = await wantsApproval().then(Boolean, () => true)
  const guarded = run.guard(tool.name, execute, { server, agent, found })
  const result = await guarded(args, { toolCallId, signal, ask })
  if (result.status === 'failed' && !returned) throw result.error
  return 'message' in result ? call.refuse(result.message) : returned!.output
}
