import { isRecord, isText } from '../../core/values.ts'
import { overlay } from '../overlay.ts'
import { callThroughGate, neverPause } from './call-through-gate.ts'
import type { Guarding, PatchTool, ShellTool } from './protocol.ts'

const EDITS = new Map<unknown, keyof PatchTool['editor']>([
  ['create_file', 'createFile'],
  ['update_file', 'updateFile'],
  ['delete_file', 'deleteFile'],
])

function refusedCommand(message: string): unknown {
  return { output: [{ stdout: '', stderr: message, outcome: { type: 'exit', exitCode: null } }] }
}

function failureInPatch(result: unknown): string | undefined {
  if (!isRecord(result) || result.status !== 'failed') return undefined
  return isText(result.output) ? result.output : 'The patch was not applied.'
}

/** A copy of a local shell tool that runs only what the gate allows. */
export function guardShell(guarding: Guarding, tool: ShellTool): ShellTool {
  function run(action: unknown): Promise<unknown> {
    return callThroughGate(guarding, tool, {
      args: action,
      execute: (allowed) => tool.shell.run(allowed),
      refuse: refusedCommand,
    })
  }

  return overlay(tool, { shell: { run }, needsApproval: neverPause })
}

/** A copy of a patch tool that changes only what the gate allows. */
export function guardPatch(guarding: Guarding, tool: PatchTool): PatchTool {
  function edit(operation: unknown, context?: { runContext: unknown }): Promise<unknown> {
    // A person's edit may have changed the kind of operation.
    function execute(allowed: unknown): Promise<unknown> {
      const method = EDITS.get(isRecord(allowed) && allowed.type)
      if (!method) throw new Error('The operation is not create_file, update_file or delete_file.')
      return tool.editor[method](allowed, context)
    }

    return callThroughGate(guarding, tool, {
      args: operation,
      context: context?.runContext,
      execute,
      failureIn: failureInPatch,
      refuse: (output) => ({ status: 'failed', output }),
    })
  }

  const editor = { createFile: edit, updateFile: edit, deleteFile: edit }
  return overlay(tool, { editor, needsApproval: neverPause })
}
