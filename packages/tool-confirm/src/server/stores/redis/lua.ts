// The parts that several scripts share.

/** The format of the keys. */
export const FORMAT = 2

/**
 * Names what `userKeys` gives. A list is a pair of sorted sets of the same entries, by time and by
 * name. The rules also have a hash of their text and their revision.
 */
export const USER_KEYS = `
local log, waiting, rules = KEYS[4], { KEYS[5], KEYS[6] }, { KEYS[7], KEYS[8], KEYS[9] }
local OTHER_KEYS = 10`

/**
 * Fails with `FORMAT n` if the user's keys are in another. Where format 1 kept a user's rules and
 * audit log, later ones keep their number, so a running gate of format 1 fails before it writes.
 */
export const CHECK_FORMAT = `${USER_KEYS}
local format = redis.pcall('GET', KEYS[1])
if format ~= '${FORMAT}' then
  if type(format) == 'string' then return redis.error_reply('FORMAT ' .. format) end
  if redis.call('EXISTS', KEYS[1], KEYS[2], KEYS[3]) > 0 then return redis.error_reply('FORMAT 1') end
end`

/** The entries of a list that start with some text. */
export const STARTING_WITH = `
local function startingWith(list, start)
  return redis.call('ZRANGEBYLEX', list[2], '[' .. start, '(' .. start .. '\\255')
end`

/** The writes to a user's lists. ARGV[1] is a plan. */
export const WRITES = `
local plan = cjson.decode(ARGV[1])

local function enlist(list, listing)
  redis.call('ZADD', list[1], listing.time, listing.entry)
  redis.call('ZADD', list[2], '0', listing.entry)
end
local function unlist(list, entry)
  redis.call('ZREM', list[1], entry)
  redis.call('ZREM', list[2], entry)
end
local function keepForLast(list)
  local last = redis.call('ZRANGE', list[1], '-1', '-1', 'WITHSCORES')[2]
  local ttl = last ~= 'inf' and math.max(0, (last or 0) - plan.now) + plan.retention
  for _, key in ipairs(list) do
    if ttl then redis.call('PEXPIRE', key, string.format('%d', ttl)) else redis.call('PERSIST', key) end
  end
end

local function dropRule(id)
  local entry = redis.call('HGET', rules[3], 'entry:' .. id)
  redis.call('HDEL', rules[3], 'entry:' .. id, 'rule:' .. id)
  if entry then unlist(rules, entry) end
end
local function addRule(rule)
  redis.call('HSET', rules[3], 'entry:' .. rule.id, rule.entry, 'rule:' .. rule.id, rule.data)
  enlist(rules, rule)
end
local function markFormat()
  redis.call('PSETEX', KEYS[2], plan.retention, '${FORMAT}')
  redis.call('PSETEX', KEYS[1], plan.retention, '${FORMAT}')
end`
