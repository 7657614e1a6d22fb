export type { GateEndpoint } from '../../client/endpoint.ts'
export type { SseMessage } from './messages.ts'
export { sseAdapter, type SseAdapter, type SseAdapterOptions } from './sse-adapter.ts'
export { useSseChat, type SseChat, type SseChatOptions } from './use-sse-chat.ts'
