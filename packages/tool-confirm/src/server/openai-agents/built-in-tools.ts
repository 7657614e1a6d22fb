import type * as sdk from '@openai/agents'
import { overlay } from '../overlay.ts'
import { callThroughGate, type Guarding, neverPause } from './call-through-gate.ts'

const EDITS = new Map<unknown, keyof sdk.Editor>([
  ['create_file', 'createFile'],
  ['update_file', 'updateFile'],
  ['delete_file', 'deleteFile'],
])

function failureInPatch(result: sdk.ApplyPatchResult | void): string | undefined {
  return result?.status === 'failed' ? result.output || 'The patch was not applied.' : undefined
}

/** A copy of a local shell tool that runs only what the gate allows. */
export function guardShell(guarding: Guarding, tool: sdk.ShellTool): sdk.ShellTool {
  const outcome = { type: 'exit', exitCode: null } as const
  const run: sdk.Shell['run'] = (action) =>
    callThroughGate(guarding, tool, {
      args: action,
      execute: (allowed) => tool.shell!.run(allowed),
      refuse: (stderr) => ({ output: [{ stdout: '', stderr, outcome }] }),
    })
  return overlay(tool, { shell: { run }, needsApproval: neverPause })
}

/** A copy of a patch tool that changes only what the gate allows. */
export function guardPatch(guarding: Guarding, tool: sdk.ApplyPatchTool): sdk.ApplyPatchTool {
  const edit = (
    operation: sdk.ApplyPatchOperation,
    context?: sdk.EditorInvocationContext,
  ): unknown =>
    callThroughGate(guarding, tool, {
      args: operation,
      context: context?.runContext,
      execute(allowed) {
        // A person's edit may have changed the kind of operation.
        const method = EDITS.get(allowed?.type)
        if (method) return tool.editor[method](allowed as never, context)
        throw new Error('The operation is not create_file, update_file or delete_file.')
      },
      failureIn: failureInPatch,
      refuse: (output) => ({ status: 'failed' as const, output }),
    })
  const editor = { createFile: edit, updateFile: edit, deleteFile: edit }
  return overlay(tool, { editor, needsApproval: neverPause })
}
