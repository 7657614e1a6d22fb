export { ConfirmToolPart, type ConfirmToolPartProps } from './confirm-tool-part.tsx'
export { useThreadApprovals } from './use-thread-approvals.ts'
