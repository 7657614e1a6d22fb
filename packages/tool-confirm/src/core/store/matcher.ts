// All that a store needs only once it reads a call. Hooks load it on demand.
export * from '../rules/page-matcher.ts'
export { completeOffers } from './complete-offers.ts'
export { countUses, lessFollowers } from './counting.ts'
export { localPicks, renewPicks, whyNotRemembered } from './picking.ts'
