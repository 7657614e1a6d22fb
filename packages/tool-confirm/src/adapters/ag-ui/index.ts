export { agUiAdapter, type AgUiAdapter } from './ag-ui-adapter.ts'
export type { AgUiAdapterOptions, AgUiAgent, AgUiInterrupt, AgUiResumeEntry } from './protocol.ts'
