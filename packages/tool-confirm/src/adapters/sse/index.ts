export type { GateEndpoint } from '../../client/endpoint.ts'
export type { SseMessage } from './messages.ts'
export { sseAdapter } from './sse-adapter.ts'
export { useSseChat, type SseChatOptions } from './use-sse-chat.ts'
