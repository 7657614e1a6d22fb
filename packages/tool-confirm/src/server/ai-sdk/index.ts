export { withGate } from './with-gate.ts'
