export { createConfirmationStore } from './core/store/create-store.ts'
export type { ConfirmationStore } from './core/store/store-api.ts'
export type { Approval, CallRef } from './core/types.ts'
export { useConfirmationStore } from './react/provider/context.ts'
export type { Describe } from './react/provider/describe.ts'
export {
  ToolConfirmationControls,
  type ToolConfirmationControlsProps,
} from './react/controls/controls.tsx'
export type { Labels } from './react/labels/labels.ts'
export { PendingApprovals, type PendingApprovalsProps } from './react/pending/pending-approvals.tsx'
export {
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from './react/provider/provider.tsx'
export type {
  ArgumentsProps,
  ButtonProps,
  EditorProps,
  Preview,
  RevokeProps,
  Slots,
  TextareaProps,
} from './react/provider/slots.ts'
export { RevokeProvider } from './react/revoke/revoke-provider.tsx'
export { ToolGroup } from './react/group/tool-group.tsx'
export { useApproval } from './react/approval/use-approval.ts'
export { useApprovalShortcuts } from './react/attention/use-approval-shortcuts.ts'
export { useToolGroup } from './react/group/use-tool-group.ts'
export { useWaitingAlert } from './react/attention/use-waiting-alert.ts'
export { withToolConfirmation } from './react/controls/with-tool-confirmation.tsx'
