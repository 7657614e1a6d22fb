export type { McpElicitation } from '../shared/requests/elicitation.ts'
export { mcpAdapter } from './mcp-adapter.ts'
export { fromReviewDecision, type ReviewDecision, toReviewDecision } from './review-decision.ts'
