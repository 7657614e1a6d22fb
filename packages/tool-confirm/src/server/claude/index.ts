export { canUseTool } from './can-use-tool.ts'
export type { ClaudeAsk, ClaudePermission } from './protocol.ts'
