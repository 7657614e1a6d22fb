// No script can reach two users on Redis Cluster, so each user's keys move when they are first used.
import { decodeIfSound } from '../codec.ts'
import { callListing, ruleListing } from './commit-call.ts'
import { approvalKey, type Space, userKey, userKeys } from './keys.ts'
import { USER_KEYS, WRITES } from './lua.ts'
import { EACH, pairsOf, script } from './script.ts'

/** Takes one user's keys to the next format, all at once, unless someone has changed them meanwhile. */
type Migration = (space: Space, user: string) => Promise<void>

/** The revision, the sessions that have rules, and the ids of the pending approvals. */
const READ_LISTS = script(`
local revision = redis.pcall('HGET', KEYS[1], 'revision')
return {
  type(revision) == 'string' and revision or '',
  redis.call('ZRANGE', KEYS[2], 0, -1),
  redis.call('ZRANGEBYSCORE', KEYS[3], '(0', '+inf'),
}`)

/** Each hash as a flat list of fields and values. Another process may have moved them just now. */
const READ_HASHES = script(`
local hashes = {}
for i, key in ipairs(KEYS) do
  hashes[i] = redis.call('TYPE', key).ok == 'hash' and redis.call('HGETALL', key) or {}
end
return hashes`)

/** After the usual keys come those of `plan.calls`, and then those to delete. */
const MOVE = script(
  USER_KEYS,
  WRITES,
  `
if redis.call('TYPE', KEYS[1]).ok == 'string' then return end
if (redis.call('HGET', KEYS[1], 'revision') or '') ~= plan.revision then return end
local known = {}
for i, call in ipairs(plan.calls) do known[call.id] = i end
local ids = redis.call('ZRANGEBYSCORE', KEYS[3], '(0', '+inf')
for _, id in ipairs(ids) do
  if not known[id] then return end
end

-- The first write needs no room, so that this works at maxmemory.
redis.call('HDEL', rules[3], 'revision')
for _, rule in ipairs(plan.rules) do
  dropRule(rule.id)
  addRule(rule)
end
redis.call('HSET', rules[3], 'revision', plan.stamp)
keepForLast(rules)
for _, id in ipairs(ids) do
  local approval = KEYS[OTHER_KEYS + known[id] - 1]
  if redis.call('HGET', approval, 'phase') == 'pending' then
    enlist(waiting, plan.calls[known[id]])
    redis.call('HSET', approval, 'entry', plan.calls[known[id]].entry)
    redis.call('HDEL', approval, 'members')
  end
end
keepForLast(waiting)
-- There is a log already if an old gate has written since the marks lapsed.
if redis.call('TYPE', KEYS[2]).ok == 'stream' and redis.call('RENAMENX', KEYS[2], log) == 0 then
  for _, event in ipairs(redis.call('XRANGE', KEYS[2], '-', '+')) do
    redis.call('XADD', log, '*', unpack(event[2]))
  end
end
for i = OTHER_KEYS + #plan.calls, #KEYS do redis.call('DEL', KEYS[i]) end
markFormat()`,
)

// What cannot be read is listed under no tool, so that a rule among it is still given to every call.
const toFormat2: Migration = async (space, user) => {
  const { run, retentionMs } = space
  const lists = ['rules', 'sessions', 'pending'].map((name) => userKey(space, user, name))
  const [revision, sessions, ids] = await run<[string, string[], string[]]>(READ_LISTS, lists)
  const places = ['', ...sessions]
  const keysOf = (name: string): string[] =>
    places.map((place) => userKey(space, user, place ? `${name}:${place}` : name))
  const rules = (await run<string[][]>(READ_HASHES, keysOf('rules'))).flatMap((hash, at) =>
    pairsOf(hash)
      .filter(([id]) => id !== 'revision')
      .map(([id, data]) => {
        const rule = decodeIfSound('rule', data)
        if (rule) return ruleListing(rule, retentionMs)
        return { id, entry: `:${places[at]}:${id}`, time: '+inf', data }
      }),
  )
  const approvals = ids.map((id) => approvalKey(space, user, id))
  const records = ids.length > 0 ? await run<string[]>(EACH, approvals, ['HGET', 'data']) : []
  const calls = ids.map((id, at) => {
    const record = decodeIfSound('approval', records[at])
    return record ? callListing(record) : { id, entry: `:::${id}`, time: '+inf' }
  })
  const obsolete = [...lists, `${lists[2]}-index`, ...keysOf('rules'), ...keysOf('rules-index')]
  const times = { now: `${Date.now()}`, retention: `${retentionMs}` }
  const plan = JSON.stringify({ revision, rules, calls, stamp: crypto.randomUUID(), ...times })
  await run(MOVE, [...userKeys(space, user), ...approvals, ...obsolete], [plan])
}

/** What takes a user's keys from format 1 to 2, and so on. */
export const MIGRATIONS: Migration[] = [toFormat2]
