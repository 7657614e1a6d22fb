import { stateOf } from '../ledger/views.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { GateRun } from '../types.ts'
import { admit } from './admit.ts'
import { checkGuard } from './check-options.ts'
import { consumeCall } from './consume.ts'
import { authorizeCall, guardCall } from './guard.ts'
import { newRecord } from './new-record.ts'

/** The host's handle on a run. */
export function createRunHandle(run: RunState): GateRun {
  return {
    scope: run.scope,
    get signal() {
      return run.signal
    },
    guard(toolName, execute, labels) {
      checkGuard(execute, labels)
      const runTool = (args: never): ReturnType<typeof execute> => execute(args)
      return (args, options) => guardCall(run, { ...labels, ...options, toolName, args }, runTool)
    },
    authorize: (call) => authorizeCall(run, call),
    async request(call) {
      run.enter()
      try {
        return stateOf(await admit({ run, call, draft: newRecord(run, call) }))
      } finally {
        run.leave()
      }
    },
    consume: (call, execute) => consumeCall(run, call, execute),
    end: () => run.end(),
  }
}
