// A gate of the first release may write to the same Redis, and knows nothing of the two indexes. So
// each has a mark that such a write spoils, and an index without its mark is built again.
import { FORMAT } from '../codec.ts'
import { BY_TOOL } from './keys.ts'
import { script } from './script.ts'

/**
 * The mark of `pendingIndex` is a member of `pending` with score 0. The first release removes it as
 * lapsed whenever it adds a call, and skips it when it reads.
 */
export const PENDING_INDEX = `
local MARK = ':indexed'
local function startingWith(index, prefix)
  return redis.call('ZRANGEBYLEX', index, '[' .. prefix, '(' .. prefix .. '\\255')
end`

/**
 * The mark of a `rulesIndex` is the revision's part before a slash, its epoch. This release keeps
 * the epoch when it changes rules, and the first release replaces it.
 */
export const RULES_INDEX = `
local function epochOf(revision) return string.match(revision or '', '^[^/]*') end
-- An unreadable rule could be about any tool, so it is filed under none and given to all.
local function toolPrefix(data)
  return (string.match(data, '^{"v":${FORMAT},.-"toolName":"([^"]*)"') or '') .. '"'
end
-- A rule that has no tags is filed under an empty one.
local function tagPrefix(tool, tag) return '\\2' .. tool .. tag .. ':' end
local function ruleMembers(id, data)
  local tool = toolPrefix(data)
  local tags = string.match(data, '^{"v":${FORMAT},"tags":%[(.-)%]') or ''
  local members = { tool .. id }
  for tag in string.gmatch(tags .. ',', '(.-),') do
    table.insert(members, tagPrefix(tool, tag) .. id)
  end
  return members
end
local function indexRule(index, id, data)
  for _, member in ipairs(ruleMembers(id, data)) do redis.call('ZADD', index, 0, member) end
end`

/** The members of the pending index that start with one of ARGV, or nil if it may lack some. */
export const READ_PENDING_INDEX = script(
  PENDING_INDEX,
  `
local pending, index = unpack(KEYS)
local count = redis.call('ZCARD', pending)
if count == 0 then return {} end
local indexed = redis.call('ZLEXCOUNT', index, '[${BY_TOOL}', '(${BY_TOOL}\\255')
if not redis.call('ZSCORE', pending, MARK) or indexed < count - 1 then return false end
local found = {}
for i, prefix in ipairs(ARGV) do found[i] = startingWith(index, prefix) end
return found`,
)

/**
 * Builds the pending index from ARGV[1], the members by id, unless a call has come since. An id
 * with no members is that of a record that has lapsed.
 */
export const BUILD_PENDING_INDEX = script(
  PENDING_INDEX,
  `
local pending, index = unpack(KEYS)
local membersOf = cjson.decode(ARGV[1])
local ids = redis.call('ZRANGEBYSCORE', pending, '(0', '+inf')
if #ids == 0 then return end
for _, id in ipairs(ids) do
  if not membersOf[id] then return end
end
redis.call('DEL', index)
for _, id in ipairs(ids) do
  if #membersOf[id] == 0 then redis.call('ZREM', pending, id) end
  for _, member in ipairs(membersOf[id]) do redis.call('ZADD', index, 0, member) end
end
if redis.call('EXISTS', index) == 0 then return end
redis.call('ZADD', pending, 0, MARK)
local ttl = redis.call('PTTL', pending)
if ttl > 0 then redis.call('PEXPIRE', index, ttl) end`,
)

/**
 * The revision and one tool's rules, as a flat list of fields and values. KEYS are pairs of a hash
 * of rules and its index, the lasting ones first. ARGV[1] is a stored rule of that tool in outline,
 * and ARGV[2] the retention. Any further ones are tags, of which a rule must have one.
 */
export const READ_TOOL_RULES = script(
  PENDING_INDEX,
  RULES_INDEX,
  `
local revision = redis.call('HGET', KEYS[1], 'revision')
local mark = '\\1tagged ' .. epochOf(revision)
local tool = toolPrefix(ARGV[1])
local prefixes = { '"' }
for i = 3, #ARGV do table.insert(prefixes, tagPrefix(tool, ARGV[i])) end
if not ARGV[3] and tool ~= '"' then table.insert(prefixes, tool) end

local function build(rules, index)
  redis.call('DEL', index)
  local fields = redis.call('HGETALL', rules)
  for i = 1, #fields, 2 do
    local id = fields[i]
    if id ~= 'revision' then indexRule(index, id, fields[i + 1]) end
  end
  redis.call('ZADD', index, 0, mark)
  redis.call('PEXPIRE', index, ARGV[2])
end

local found = { 'revision', revision or '' }
for i = 1, #KEYS, 2 do
  local rules, index = KEYS[i], KEYS[i + 1]
  local count = redis.call('HLEN', rules) - ((i == 1 and revision) and 1 or 0)
  if count > 0 then
    -- The mark and the members by tag start with a control character, and those by tool never do.
    local indexed = redis.call('ZLEXCOUNT', index, '[ ', '+')
    if not redis.call('ZSCORE', index, mark) or indexed ~= count then build(rules, index) end
    for _, prefix in ipairs(prefixes) do
      for _, member in ipairs(startingWith(index, prefix)) do
        local id = string.sub(member, #prefix + 1)
        local data = redis.call('HGET', rules, id)
        if data then
          table.insert(found, id)
          table.insert(found, data)
        end
      end
    end
  end
end
return found`,
)
