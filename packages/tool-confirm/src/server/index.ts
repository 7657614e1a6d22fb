export type { Choice, Declaration, Rule, ToolCall } from '../core/types.ts'
export type { AuditEvent, AuditPage, GateFrame } from '../protocol/wire.ts'
export { createGate } from './gate.ts'
export { type Receipt, verifyReceipt } from './ledger/receipt.ts'
export type {
  Change,
  CommitResult,
  GateStore,
  InboxQuery,
  PendingFilter,
  RuleSet,
  RunKey,
  StoredInboxPage,
  Wake,
} from './stores/contract.ts'
export { memoryStore } from './stores/memory/memory-store.ts'
export type { StoredApproval } from './stores/stored-approval.ts'
export type {
  Actor,
  ApprovalState,
  AskedCall,
  Authenticate,
  ConsumeResult,
  Gate,
  GateOptions,
  GateRun,
  GuardResult,
  Permit,
  Review,
  ReviewedCall,
  RunOptions,
  ToolPolicy,
} from './types.ts'
