export { canUseTool, type CanUseToolOptions, type GatedCanUseTool } from './can-use-tool.ts'
export type { ClaudeAsk, ClaudePermission } from './protocol.ts'
