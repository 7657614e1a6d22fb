export { testGateStore } from './test-gate-store.ts'
