export type { Rule } from '../core/types.ts'
export type { AuditEvent, AuditPage, GateFrame } from '../core/wire.ts'
export { createGate } from './gate.ts'
export { memoryStore } from './memory-store.ts'
export { type Receipt, verifyReceipt } from './receipt.ts'
export type { GateStore } from './store.ts'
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
