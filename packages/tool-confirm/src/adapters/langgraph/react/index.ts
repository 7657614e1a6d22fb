export type { LangGraphStream } from './stream.ts'
export {
  type StreamApprovals,
  type StreamApprovalsOptions,
  useStreamApprovals,
} from './use-stream-approvals.ts'
