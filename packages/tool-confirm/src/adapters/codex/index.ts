export { codexAdapter } from './codex-adapter.ts'
export type { CodexNotification, CodexRequest } from './protocol.ts'
