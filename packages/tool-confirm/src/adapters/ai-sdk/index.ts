export { useChatApprovals } from './use-chat-approvals.ts'
