import { STAMP_LENGTH } from '../change.ts'
import { SWEEP_ROWS } from '../retention.ts'
import { CHECK_FORMAT, WRITES } from './lua.ts'
import { script } from './script.ts'

/** One `Change`, as `commitCall` lays it out. */
export const COMMIT = script(
  CHECK_FORMAT,
  WRITES,
  `
local approval, FIRST_RUN, FIRST_EVENT = KEYS[OTHER_KEYS], OTHER_KEYS + 1, 3
local record, edit = plan.record, plan.edit
local cutOff = string.format('%d', math.max(0, plan.now - plan.retention))

local phase, entry
if record then
  phase, entry = unpack(redis.call('HMGET', approval, 'phase', 'entry'))
  entry = entry ~= '' and entry
  if phase ~= record.from then return 'conflict' end
  if KEYS[FIRST_RUN] and redis.call('EXISTS', unpack(KEYS, FIRST_RUN)) > 0 then return 'conflict' end
end
if plan.revision and plan.revision ~= (redis.call('HGET', rules[3], 'revision') or '') then
  return 'rules-changed'
end
if plan.maxPending and redis.call('ZCOUNT', waiting[1], '(' .. cutOff, '+inf') >= plan.maxPending then
  return 'full'
end

-- A script that fails is not rolled back, so a key of the wrong type must fail before any write.
local function checkTypes(list)
  redis.call('ZCARD', list[1])
  redis.call('ZCARD', list[2])
end
if entry or plan.call then checkTypes(waiting) end
local revision = edit and (redis.call('HGET', rules[3], 'revision') or '')
if edit then checkTypes(rules) end

-- At maxmemory Redis judges a script by its first write. This one needs no room, so a call that was
-- taken in can still be answered and a rule revoked, while a new call is refused whole.
local needsNoRoom = phase or (edit and not edit.add)
local isLogKept = needsNoRoom and redis.call('PEXPIRE', log, plan.retention) == 1
for i = FIRST_EVENT, #ARGV do redis.call('XADD', log, 'MINID', cutOff, '*', 'data', ARGV[i]) end
if ARGV[FIRST_EVENT] and not isLogKept then redis.call('PEXPIRE', log, plan.retention) end

local function lapsed(list, time)
  return redis.call('ZRANGEBYSCORE', list[1], '-inf', time, 'LIMIT', '0', '${SWEEP_ROWS}')
end

if record then
  redis.call('HSET', approval, 'phase', record.phase, 'data', ARGV[2],
    'entry', plan.call and plan.call.entry or '')
  if record.ttl then redis.call('PEXPIRE', approval, record.ttl) else redis.call('PERSIST', approval) end
end
if entry then
  unlist(waiting, entry)
  -- A lost message is made up for by the poll, so a refusal to publish fails nothing.
  if not plan.call then redis.pcall('PUBLISH', plan.channel, record.id) end
end
if plan.call then
  local time = redis.call('TIME')
  redis.call('HSETNX', approval, 'order', time[1] .. string.format('%06d', time[2]))
  for _, old in ipairs(lapsed(waiting, cutOff)) do unlist(waiting, old) end
  enlist(waiting, plan.call)
end
-- A list that loses an entry may as well be kept for as long as it was, unless that is for ever.
if plan.call or (entry and redis.call('PTTL', waiting[1]) == -1) then keepForLast(waiting) end

if edit then
  for _, id in ipairs(edit.drop) do dropRule(id) end
  for _, old in ipairs(lapsed(rules, plan.now)) do dropRule(string.match(old, '^.-:.-:(.*)')) end
  if edit.add then addRule(edit.add) end
  redis.call('HSET', rules[3], 'revision', string.sub(revision, -${STAMP_LENGTH}) .. edit.stamp)
  keepForLast(rules)
end
if not format then markFormat() end
return 'ok'`,
)
