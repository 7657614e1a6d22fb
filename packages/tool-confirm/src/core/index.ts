export { type Claim, claimOf } from './approval/claim.ts'
export { Refusal } from './approval/refusal.ts'
export type { AskReason, CoveredPart } from './rules/covered-part.ts'
export { parseDecision } from './parse-decision.ts'
export { createConfirmationStore } from './store/create-store.ts'
export type {
  ConfirmationRun,
  ConfirmationStore,
  ConfirmationStoreOptions,
} from './store/store-api.ts'
export type { ToolPart } from './tool-part.ts'
export type {
  Answer,
  Approval,
  ApprovalRef,
  ApprovalRequest,
  ApprovalStatus,
  CallRef,
  Choice,
  Decision,
  Draft,
  Execution,
  Outcome,
  Reach,
  Rule,
  Send,
} from './types.ts'
