export { parseDecision } from './parse-decision.ts'
export { createConfirmationStore } from './store.ts'
export type { ConfirmationRun, ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'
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
  Outcome,
  Reach,
  Rule,
  Send,
} from './types.ts'
