export type { CodexCommandReply, CodexCommandRequest } from './codex-command.ts'
export type { McpElicitation, McpReply } from './elicitation.ts'
export { mcpAdapter, type McpAdapter, type McpAdapterOptions } from './mcp-adapter.ts'
export { fromReviewDecision, type ReviewDecision, toReviewDecision } from './review-decision.ts'
