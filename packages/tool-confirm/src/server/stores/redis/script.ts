import { createHash } from 'node:crypto'

/** A Lua script, and the SHA-1 by which Redis caches it. */
export interface Script {
  source: string
  sha: string
}

/** Runs a script on keys of one slot. */
export type RunScript = <Reply>(
  script: Script,
  keys: string[],
  args?: string[],
  withinMs?: number,
) => Promise<Reply>

/** Makes a script of its parts. */
export function script(...parts: string[]): Script {
  const source = parts.join('\n')
  return { source, sha: createHash('sha1').update(source).digest('hex') }
}
