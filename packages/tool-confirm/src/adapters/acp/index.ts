export { acpAdapter, type AcpAdapter } from './acp-adapter.ts'
export type { AcpPermissionReply, AcpPermissionRequest, AcpSessionUpdate } from './protocol.ts'
