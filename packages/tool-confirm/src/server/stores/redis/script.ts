import { createHash } from 'node:crypto'

/** A Lua script, and the SHA-1 by which Redis caches it. */
interface Script {
  source: string
  sha: string
}

/** Runs a script on keys of one slot. One that cannot be sent in time is never sent later. */
export type RunScript = <Reply>(
  script: Script,
  keys: string[],
  args?: string[],
  deadline?: number,
) => Promise<Reply>

/** Makes a script of its parts. */
export function script(...parts: string[]): Script {
  const source = parts.join('\n')
  return { source, sha: createHash('sha1').update(source).digest('hex') }
}

/** Runs the command in ARGV on each key, and gives the replies. Unlike a bare read, it reaches the primary. */
export const EACH = script(`
local replies = {}
for i, key in ipairs(KEYS) do replies[i] = redis.call(ARGV[1], key, unpack(ARGV, 2)) end
return replies`)

/** Pairs up a reply that is a flat list of fields and values. */
export function pairsOf(flat: string[]): [string, string][] {
  return Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at]!, flat[2 * at + 1]!])
}
