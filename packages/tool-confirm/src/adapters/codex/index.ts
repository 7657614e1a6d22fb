export { codexAdapter, type CodexAdapter } from './codex-adapter.ts'
export type { CodexNotification, CodexReply, CodexRequest } from './protocol.ts'
