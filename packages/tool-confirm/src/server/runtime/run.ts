import { admit } from '../call/admit.ts'
import { consumeCall } from '../call/consume.ts'
import type { GateContext } from './context.ts'
import { authorizeCall, guardCall } from '../call/guard.ts'
import { newRecord } from '../call/new-record.ts'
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
      return (args, options) => {
        const { toolCallId, ask, remember, deliberate, signal } = options ?? {}
        const call = { ...labels, toolName, args, toolCallId, ask, remember, deliberate, signal }
        return guardCall(context, run, call, execute)
      }
    },
    authorize: (call) => authorizeCall(context, run, call),
    async request(call) {
      run.enter()
      try {
        const { record } = await admit(context, { run, call, draft: newRecord(context, run, call) })
        return stateOf(record)
      } finally {
        run.leave()
      }
    },
    consume: (call, execute) => consumeCall(context, run, call, execute),
    end: () => run.end(),
  }
}
