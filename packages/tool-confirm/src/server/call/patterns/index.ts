export { matchPatterns } from './match-patterns.ts'
export type { PatternMatch, Patterns } from './types.ts'
export { toolMistakes } from './mistakes.ts'
