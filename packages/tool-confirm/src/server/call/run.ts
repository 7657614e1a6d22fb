import { stateOf } from '../ledger/views.ts'
import type { GateContext } from '../runtime/context.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { GateRun } from '../types.ts'
import { admit } from './admit.ts'
import { checkGuard } from './check-options.ts'
import { consumeCall } from './consume.ts'
import { authorizeCall, guardCall } from './guard.ts'
import { newRecord } from './new-record.ts'

/** The host's handle on a run. */
export function createRunHandle(context: GateContext, run: RunState): GateRun {
  return {
    scope: run.scope,
    get signal() {
      return run.signal
    },
    guard(toolName, execute, labels) {
      checkGuard(execute, labels)
      return (args, options) =>
        guardCall(context, run, { ...labels, ...options, toolName, args }, execute)
    },
    authorize: (call) => authorizeCall(context, run, call),
    async request(call) {
      run.enter()
      try {
        return stateOf(await admit(context, { run, call, draft: newRecord(context, run, call) }))
      } finally {
        run.leave()
      }
    },
    consume: (call, execute) => consumeCall(context, run, call, execute),
    end: () => run.end(),
  }
}
