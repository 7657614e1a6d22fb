export type { GateEndpoint } from '../client/endpoint.ts'
export { ApprovalInbox, type ApprovalInboxProps } from './approval-inbox.tsx'
export { AuditLog, type AuditLogProps } from './audit-log.tsx'
export { RulesPanel, type RulesPanelProps } from './rules-panel.tsx'
export {
  type ApprovalSync,
  type ApprovalSyncOptions,
  useApprovalSync,
} from './use-approval-sync.ts'
export { useRevokeRule } from './use-revoke-rule.ts'
