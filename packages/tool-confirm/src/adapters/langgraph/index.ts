export { langGraphAdapter } from './langgraph-adapter.ts'
