// All that a store needs in order to remember an allow. A light store loads it as one chunk.
export { grantOf } from '../rules/grants.ts'
export { findAllow } from '../rules/matching.ts'
