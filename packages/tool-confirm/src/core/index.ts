export { claimOf } from './approval/claim.ts'
export { Refusal } from './approval/refusal.ts'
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
  CallRef,
  Choice,
  Declaration,
  Outcome,
  Rule,
  Send,
} from './types.ts'
