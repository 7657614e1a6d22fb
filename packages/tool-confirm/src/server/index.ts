export type { Rule } from '../core/types.ts'
export type { AuditEvent, AuditPage, GateFrame } from '../core/protocol/wire.ts'
export { createGate } from './gate.ts'
export { memoryStore } from './stores/memory/memory-store.ts'
export { type Receipt, verifyReceipt } from './ledger/receipt.ts'
export type { GateStore } from './stores/contract.ts'
export type {
  ApprovalState,
  ConsumeResult,
  Gate,
  GateOptions,
  GateRun,
  GuardResult,
  RunOptions,
  ToolPolicy,
} from './types.ts'
