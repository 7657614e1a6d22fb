export type { CodexCommandReply, CodexCommandRequest } from '../shared/requests/codex-command.ts'
export type { McpElicitation, McpReply } from '../shared/requests/elicitation.ts'
export { mcpAdapter, type McpAdapter, type McpAdapterOptions } from './mcp-adapter.ts'
export { fromReviewDecision, type ReviewDecision, toReviewDecision } from './review-decision.ts'
