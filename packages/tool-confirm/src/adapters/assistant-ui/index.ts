export { ConfirmToolPart } from './confirm-tool-part.tsx'
export { useThreadApprovals } from './use-thread-approvals.ts'
