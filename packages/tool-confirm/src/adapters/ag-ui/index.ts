export { agUiAdapter } from './ag-ui-adapter.ts'
