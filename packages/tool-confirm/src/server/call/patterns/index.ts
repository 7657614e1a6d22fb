export { matchPatterns } from './match-patterns.ts'
export { findTool } from './tool-names.ts'
export type { PatternMatch, Patterns } from './types.ts'
export { toolWarnings } from './warnings.ts'
