import { createHash } from 'node:crypto'

/** A Lua script, and the SHA-1 by which Redis caches it. */
export interface Script {
  source: string
  sha: string
}

function script(source: string): Script {
  return { source, sha: createHash('sha1').update(source).digest('hex') }
}

/** One `Change`. Keys after the fifth hold session rules; arguments after the twelfth are events. */
export const COMMIT = script(`
local approval, pending, audit, rules, sessions = unpack(KEYS)
local id, from, phase, data, ttl, deadline, revision, maxPending, now, retention, channel, ruleChange =
  unpack(ARGV, 1, 12)
local cutOff = string.format('%d', math.max(0, now - retention))

if id ~= '' and (redis.call('HGET', approval, 'phase') or '') ~= from then return 'conflict' end
if revision ~= '*' and (redis.call('HGET', rules, 'revision') or '') ~= revision then
  return 'rules-changed'
end
if maxPending ~= '' then
  redis.call('ZREMRANGEBYSCORE', pending, '-inf', cutOff)
  if redis.call('ZCARD', pending) >= tonumber(maxPending) then return 'full' end
end

-- A script that fails is not rolled back, so a key of the wrong type must fail before any write.
local movesPending = phase == 'pending' or from == 'pending'
if movesPending and maxPending == '' then redis.call('ZCARD', pending) end
if ruleChange ~= '' then
  redis.call('ZCARD', sessions)
  redis.call('HLEN', rules)
  for i = 6, #KEYS do redis.call('HLEN', KEYS[i]) end
end

for i = 13, #ARGV do redis.call('XADD', audit, 'MINID', cutOff, '*', 'data', ARGV[i]) end
if #ARGV > 12 then redis.call('PEXPIRE', audit, retention) end

if id ~= '' then
  redis.call('HSET', approval, 'phase', phase, 'data', data)
  if ttl ~= '' then redis.call('PEXPIRE', approval, ttl) end
end

if movesPending then
  if phase == 'pending' then
    local time = redis.call('TIME')
    redis.call('HSET', approval, 'order', time[1] .. string.format('%06d', time[2]))
    redis.call('ZADD', pending, deadline, id)
  else
    redis.call('ZREM', pending, id)
    -- A lost message is made up for by the poll, so a refusal to publish fails nothing.
    redis.pcall('PUBLISH', channel, id)
  end
  local last = redis.call('ZRANGE', pending, -1, -1, 'WITHSCORES')[2]
  if last == 'inf' then
    redis.call('PERSIST', pending)
  elseif last then
    redis.call('PEXPIRE', pending, string.format('%d', math.max(0, last - now) + retention))
  end
end

if ruleChange ~= '' then
  local change = cjson.decode(ruleChange)
  for _, rule in ipairs(change.drop) do redis.call('HDEL', KEYS[rule.key], rule.id) end
  local add = change.add
  if add then
    redis.call('HSET', KEYS[add.key], add.id, add.data)
    if add.session then
      redis.call('PEXPIRE', KEYS[add.key], retention)
      redis.call('ZREMRANGEBYSCORE', sessions, '-inf', cutOff)
      redis.call('ZADD', sessions, now, add.session)
      redis.call('PEXPIRE', sessions, retention)
    end
  end
  redis.call('HSET', rules, 'revision', change.revision)
  if redis.call('HLEN', rules) > 1 then
    redis.call('PERSIST', rules)
  else
    redis.call('PEXPIRE', rules, retention)
  end
end
return 'ok'
`)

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

/** The members of a sorted set with a score of at most ARGV[1]. */
export const READ_MEMBERS = script(`return redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1])`)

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

/** Sets a key for ARGV[1] milliseconds. */
export const RENEW_LEASE = script(`return redis.call('SET', KEYS[1], '1', 'PX', ARGV[1])`)

/** 1 if a key exists. */
export const HAS_LEASE = script(`return redis.call('EXISTS', KEYS[1])`)
