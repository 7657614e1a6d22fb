export { useStreamApprovals } from './use-stream-approvals.ts'
