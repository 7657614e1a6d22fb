export { type MakeStore, type StoreSuiteOptions, testGateStore } from './test-gate-store.ts'
