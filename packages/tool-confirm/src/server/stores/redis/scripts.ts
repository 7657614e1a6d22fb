import { script } from './script.ts'

/** Field ARGV[1] of each hash, or an empty string. */
export const READ_FIELD = script(`
local values = {}
for i, key in ipairs(KEYS) do values[i] = redis.call('HGET', key, ARGV[1]) or '' end
return values
`)

/** Each hash, as a flat list of fields and values. */
export const READ_HASHES = script(`
local hashes = {}
for i, key in ipairs(KEYS) do hashes[i] = redis.call('HGETALL', key) end
return hashes
`)

/** The position in KEYS, the order and the data of each record that is pending. */
export const READ_PENDING = script(`
local found = {}
for i, key in ipairs(KEYS) do
  local phase, order, data = unpack(redis.call('HMGET', key, 'phase', 'order', 'data'))
  if phase == 'pending' then table.insert(found, { i, order, data }) end
end
return found
`)

/** The members of a sorted set with a score above 0 and at most ARGV[1]. */
export const READ_MEMBERS = script(`return redis.call('ZRANGEBYSCORE', KEYS[1], '(0', ARGV[1])`)

/** ARGV[2] stream entries, going back from ARGV[1]. */
export const READ_AUDIT = script(
  `return redis.call('XREVRANGE', KEYS[1], ARGV[1], '-', 'COUNT', ARGV[2])`,
)

/** Marks an unmarked database with format ARGV[1], and returns its format. */
export const CLAIM_FORMAT = script(`
local format = redis.call('GET', KEYS[1])
if not format then redis.call('SET', KEYS[1], ARGV[1]) end
return format or ARGV[1]
`)

/** Sets a key for ARGV[1] milliseconds, and publishes ARGV[3] on channel ARGV[2] if given. */
export const SET_MARK = script(`
-- A first write that needs no room lets leases and Stop work at maxmemory.
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], '1', 'PX', ARGV[1])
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
