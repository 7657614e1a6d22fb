export {
  langGraphAdapter,
  type LangGraphAdapter,
  type LangGraphAdapterOptions,
} from './langgraph-adapter.ts'
export type { LangGraphResume } from './decisions.ts'
