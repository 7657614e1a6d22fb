export type { Choice, Reach, Rule, ToolCall } from '../core/types.ts'
export type {
  AuditEvent,
  AuditPage,
  GateFrame,
  InboxCall,
  InboxPage,
} from '../protocol/wire.ts'
export { createGate } from './gate.ts'
export { type ExpectedReceipt, type Receipt, verifyReceipt } from './ledger/receipt.ts'
export type { Limits } from './limits.ts'
export type {
  Awaitable,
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
export type { Phase, StoredApproval, Verdict } from './stores/stored-approval.ts'
export type {
  Actor,
  AlreadyRan,
  ApprovalKey,
  ApprovalState,
  AskedCall,
  Authenticate,
  CallOptions,
  CallRequest,
  ConsumeResult,
  Gate,
  GateOptions,
  GateRun,
  GuardResult,
  NotRun,
  Permit,
  ReceiptKey,
  RedeemedCall,
  Resolution,
  ResolveResult,
  Review,
  ReviewedCall,
  RunOptions,
  StreamOptions,
  ToolLabels,
  ToolPolicy,
  ToolResult,
} from './types.ts'
