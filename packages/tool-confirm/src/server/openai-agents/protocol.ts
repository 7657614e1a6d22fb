import type { GateRun } from '../types.ts'

/** Where a tool is guarded: in which run, and for which nested agent. */
export interface Guarding {
  run: GateRun
  agent?: string
}

/** What the tools that run in this process have in common. */
export interface LocalTool {
  name: string
  needsApproval: (context: unknown, input: unknown, callId?: string) => Promise<boolean>
}

/** What the runner says about the call of a function tool. */
export interface CallDetails {
  toolCall?: { callId: string; namespace?: string }
  signal?: AbortSignal
}

/** A tool made by `tool()`, or from an MCP server by `getAllMcpTools()`. */
export interface FunctionTool extends LocalTool {
  description?: string
  /** A JSON Schema of its arguments. */
  parameters?: unknown
  invoke: (context: unknown, input: string, details?: CallDetails) => Promise<unknown>
  timeoutMs?: number
  outputSchema?: unknown
  errorFunction?: ((context: unknown, error: Error, details?: CallDetails) => unknown) | null
}

/** A tool made by `shellTool()`. */
export interface ShellTool extends LocalTool {
  shell: { run: (action: unknown) => Promise<unknown> }
}

type EditFile = (operation: unknown, context?: { runContext: unknown }) => Promise<unknown>

/** A tool made by `applyPatchTool()`. */
export interface PatchTool extends LocalTool {
  editor: Record<'createFile' | 'updateFile' | 'deleteFile', EditFile>
}

/** An `Agent`. */
export interface NestedAgent {
  name: string
  handoffDescription: string
  tools: readonly object[]
  handoffs: readonly unknown[]
  mcpServers: readonly unknown[]
  clone: (config: { tools: object[] }) => NestedAgent
  asTool: (options: { toolDescription: string }) => object
}
