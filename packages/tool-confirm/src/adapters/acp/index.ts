export { acpAdapter, type AcpAdapter } from './acp-adapter.ts'
export type { AcpPermissionRequest, AcpSessionUpdate } from './protocol.ts'
export { shownCall } from './describe-permission.ts'
