import { script } from './script.ts'

/** Pairs up a reply that is a flat list of fields and values. */
export function pairsOf(flat: string[]): [string, string][] {
  return Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at]!, flat[2 * at + 1]!])
}

/** Field ARGV[1] of each hash, or an empty string. */
export const READ_FIELD = script(`
local values = {}
for i, key in ipairs(KEYS) do values[i] = redis.call('HGET', key, ARGV[1]) or '' end
return values
`)

/** Sets a key for at least ARGV[1] milliseconds, and publishes ARGV[3] on channel ARGV[2] if given. */
export const SET_MARK = script(`
local ttl = math.max(ARGV[1], redis.call('PTTL', KEYS[1]))
-- A first write that needs no room lets leases and Stop work at maxmemory.
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], '1', 'PX', string.format('%d', ttl))
if ARGV[2] then redis.pcall('PUBLISH', ARGV[2], ARGV[3]) end
`)

/** For each key, 1 if it exists. */
export const READ_MARKS = script(`
local found = {}
for i, key in ipairs(KEYS) do found[i] = redis.call('EXISTS', key) end
return found
`)

/** For how many seconds the server that holds a key has been up, or nil if it does not say. */
export const READ_UPTIME = script(`
local info = redis.pcall('INFO', 'server')
return type(info) == 'string' and tonumber(string.match(info, 'uptime_in_seconds:(%d+)'))
`)
