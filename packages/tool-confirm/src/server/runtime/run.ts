import { admit } from '../call/admit.ts'
import { consumeCall } from '../call/consume.ts'
import type { GateContext } from './context.ts'
import { guardCall } from '../call/guard.ts'
import { checkGuard } from '../options.ts'
import type { RunState } from './run-state.ts'
import type { GateRun } from '../types.ts'
import { stateOf } from '../ledger/views.ts'

/** The host's handle on a run. */
export function createRunHandle(context: GateContext, run: RunState): GateRun {
  return {
    scope: run.scope,
    get signal() {
      return run.signal
    },
    guard(toolName, execute, labels) {
      checkGuard(execute, labels)
      return (args, call) =>
        guardCall(
          context,
          run,
          { ...labels, toolName, args, toolCallId: call?.toolCallId },
          execute,
        )
    },
    async request(call) {
      run.enter()
      try {
        return stateOf((await admit(context, run, call)).record)
      } finally {
        run.leave()
      }
    },
    consume: (call, execute) => consumeCall(context, run, call, execute),
  }
}
