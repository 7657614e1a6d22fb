import { PENDING_INDEX, RULES_INDEX } from './index-scripts.ts'
import { script } from './script.ts'

/** One `Change`, as `commitCall` lays it out. */
export const COMMIT = script(
  PENDING_INDEX,
  RULES_INDEX,
  `
local approval, pending, pendingIndex, audit, rules, sessions = unpack(KEYS)
local plan, approvalData, ruleData = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]
local FIRST_EVENT = 4
local record, wait, ruleChange = plan.record, plan.wait, plan.ruleChange
local cutOff = string.format('%d', math.max(0, plan.now - plan.retention))

local facts = {
  phase = function() return redis.call('HGET', approval, 'phase') or '' end,
  stopped = function()
    local count = 0
    for _, key in ipairs(plan.runs) do count = count + redis.call('EXISTS', KEYS[key]) end
    return count
  end,
  revision = function() return redis.call('HGET', rules, 'revision') or '' end,
  pending = function() return redis.call('ZCOUNT', pending, '(' .. cutOff, '+inf') end,
}
for _, condition in ipairs(plan.conditions) do
  local fact = facts[condition.fact]()
  if condition.equals and fact ~= condition.equals then return condition.otherwise end
  if condition.below and fact >= condition.below then return condition.otherwise end
end

-- A script that fails is not rolled back, so a key of the wrong type must fail before any write.
if wait then
  redis.call('ZCARD', pending)
  redis.call('ZCARD', pendingIndex)
end
if ruleChange then
  redis.call('ZCARD', sessions)
  redis.call('HLEN', rules)
  for _, rule in ipairs(ruleChange.touched) do
    redis.call('HLEN', KEYS[rule.hash])
    redis.call('ZCARD', KEYS[rule.index])
  end
end

-- At maxmemory Redis judges a script by its first write. This one needs no room, so a call that was
-- taken in can still be answered and finished, while a new one is refused whole.
if record and record.moves then
  redis.call('XLEN', audit)
  redis.call('PERSIST', approval)
end

for i = FIRST_EVENT, #ARGV do redis.call('XADD', audit, 'MINID', cutOff, '*', 'data', ARGV[i]) end
if #ARGV >= FIRST_EVENT then redis.call('PEXPIRE', audit, plan.retention) end

if record then
  redis.call('HSET', approval, 'phase', record.phase, 'data', approvalData)
  if record.ttl then redis.call('PEXPIRE', approval, record.ttl) end
end

if wait then
  if record.phase == 'pending' then
    local time = redis.call('TIME')
    redis.call('HSETNX', approval, 'order', time[1] .. string.format('%06d', time[2]))
    if redis.call('ZREMRANGEBYSCORE', pending, '(0', cutOff) > 0 then
      redis.call('ZREM', pending, MARK)
    end
    if redis.call('EXISTS', pending) == 0 then redis.call('ZADD', pending, 0, MARK) end
    redis.call('ZADD', pending, wait.deadline, record.id)
    -- A decided record has no tags any more, by which to tell its members.
    redis.call('HSET', approval, 'members', cjson.encode(wait.members))
    for _, member in ipairs(wait.members) do redis.call('ZADD', pendingIndex, 0, member) end
  else
    redis.call('ZREM', pending, record.id)
    local members = redis.call('HGET', approval, 'members')
    redis.call('ZREM', pendingIndex, unpack(members and cjson.decode(members) or wait.members))
    redis.call('HDEL', approval, 'members')
    -- A lost message is made up for by the poll, so a refusal to publish fails nothing.
    redis.pcall('PUBLISH', plan.channel, record.id)
  end
  local lastId, lastDeadline = unpack(redis.call('ZRANGE', pending, -1, -1, 'WITHSCORES'))
  for _, key in ipairs({ pending, pendingIndex }) do
    if not lastId or lastId == MARK then
      redis.call('DEL', key)
    elseif lastDeadline == 'inf' then
      redis.call('PERSIST', key)
    else
      local ttl = math.max(0, lastDeadline - plan.now) + plan.retention
      redis.call('PEXPIRE', key, string.format('%d', ttl))
    end
  end
end

if ruleChange then
  for _, rule in ipairs(ruleChange.touched) do
    local hash, index = KEYS[rule.hash], KEYS[rule.index]
    local old = redis.call('HGET', hash, rule.id)
    if old then
      redis.call('HDEL', hash, rule.id)
      redis.call('ZREM', index, unpack(ruleMembers(rule.id, old)))
    end
  end
  local add = ruleChange.add
  if add then
    local hash, index = KEYS[add.hash], KEYS[add.index]
    redis.call('HSET', hash, add.id, ruleData)
    if redis.call('EXISTS', index) == 1 then indexRule(index, add.id, ruleData) end
    if add.session then
      redis.call('PEXPIRE', hash, plan.retention)
      redis.call('ZREMRANGEBYSCORE', sessions, '-inf', cutOff)
      redis.call('ZADD', sessions, plan.now, add.session)
      redis.call('PEXPIRE', sessions, plan.retention)
    end
  end
  local epoch = epochOf(redis.call('HGET', rules, 'revision') or ruleChange.token)
  redis.call('HSET', rules, 'revision', epoch .. '/' .. ruleChange.token)
  if redis.call('HLEN', rules) > 1 then
    redis.call('PERSIST', rules)
  else
    redis.call('PEXPIRE', rules, plan.retention)
  end
end
return 'ok'`,
)
