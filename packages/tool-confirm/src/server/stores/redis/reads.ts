import { decode, storageKey } from '../codec.ts'
import type { GateStore } from '../contract.ts'
import type { RuleQuery, RuleSource } from '../rule-reader.ts'
import type { Keyspace } from './keyspace.ts'
import { CHECK_FORMAT, STARTING_WITH } from './lua.ts'
import { script } from './script.ts'
import { pairsOf, READ_FIELD } from './scripts.ts'

/** The ids of the pending approvals that fit the filter in ARGV[1]. */
const FIND_WAITING = script(
  CHECK_FORMAT,
  STARTING_WITH,
  `
local filter = cjson.decode(ARGV[1])
local function mayFit(entry)
  if not filter.marks then return true end
  for _, mark in ipairs(filter.marks) do
    if string.find(entry, mark, 1, true) then return true end
  end
end
local entries = filter.session and startingWith(KEYS[5], filter.session .. ':')
  or redis.call('ZRANGEBYSCORE', KEYS[4], '-inf', filter.dueBy or '+inf')
local ids = {}
for _, entry in ipairs(entries) do
  if mayFit(entry) then
    local tool, id = string.match(entry, '^[^:]*:([^:]*):[^:]*:(.*)')
    if tool == (filter.tool or tool) then table.insert(ids, id) end
  end
end
return ids`,
)

/** The position in KEYS, the order and the data of each record that is pending. */
const READ_PENDING = script(`
local found = {}
for i, key in ipairs(KEYS) do
  local phase, order, data = unpack(redis.call('HMGET', key, 'phase', 'order', 'data'))
  if phase == 'pending' then table.insert(found, { i, order, data }) end
end
return found`)

/** The revision, then ids and rules in turn: that with id ARGV[1], or those listed under the others. */
const READ_RULES = script(
  CHECK_FORMAT,
  STARTING_WITH,
  `
local byName, hash = KEYS[5], KEYS[6]
local found = { redis.call('HGET', hash, 'revision') or '' }
if redis.call('EXISTS', byName) == 0 then return found end
local function read(id)
  local data = redis.call('HGET', hash, 'rule:' .. id)
  if data then found[#found + 1], found[#found + 2] = id, data end
end
if #ARGV == 1 then read(ARGV[1]) end
for i = 2, #ARGV do
  for _, entry in ipairs(startingWith(byName, ARGV[i])) do read(string.match(entry, '^.-:.-:(.*)')) end
end
return found`,
)

/** ARGV[2] entries of the audit log, going back from ARGV[1]. */
const READ_LOG = script(
  CHECK_FORMAT,
  `return redis.call('XREVRANGE', KEYS[4], ARGV[1], '-', 'COUNT', ARGV[2])`,
)

/** What the entries of the rules that are asked for start with. */
function startsOf({ session, toolName }: RuleQuery): string[] {
  if (toolName === undefined) return ['']
  const places = session === undefined ? [''] : [':', `${storageKey(session)}:`]
  const starts = [':', `${storageKey(toolName)}:`].flatMap((tool) => places.map((at) => tool + at))
  return [...new Set(starts)]
}

/** What can be read of a user's data. */
export function redisReads(
  keyspace: Keyspace,
): Pick<GateStore, 'get' | 'pending' | 'audit'> & Pick<RuleSource, 'rules'> {
  return {
    async get(user, id) {
      const key = keyspace.keysOf(user).approval(id)
      const [data] = await keyspace.run<string[]>(READ_FIELD, [key], ['data'])
      return data ? decode('approval', id, data) : undefined
    },

    async pending(user, dueBy, { session, toolName, tags } = {}) {
      const names = keyspace.keysOf(user)
      const filter = JSON.stringify({
        session: session && storageKey(session),
        tool: toolName && storageKey(toolName),
        // An entry with no tags has nothing between two colons.
        marks: tags && ['::', ...tags.map((tag) => `,${tag},`)],
        dueBy: dueBy?.toString(),
      })
      const keys = [...names.format, ...names.waiting]
      const ids = await keyspace.runFor<string[]>(names, FIND_WAITING, keys, [filter])
      if (ids.length === 0) return []
      type Found = [position: number, order: string, data: string]
      const records = ids.map((id) => names.approval(id))
      return (await keyspace.run<Found[]>(READ_PENDING, records))
        .sort(([, one], [, other]) => Number(one) - Number(other))
        .map(([position, , data]) => decode('approval', ids[position - 1]!, data))
        .filter(({ expiresAt = Infinity }) => expiresAt <= (dueBy ?? Infinity))
    },

    async rules(query) {
      const names = keyspace.keysOf(query.user)
      const keys = [...names.format, ...names.rules]
      const args = query.id === undefined ? ['', ...startsOf(query)] : [query.id]
      const [revision = '', ...flat] = await keyspace.runFor<string[]>(
        names,
        READ_RULES,
        keys,
        args,
      )
      return { revision, rules: pairsOf(flat).map(([id, data]) => decode('rule', id, data)) }
    },

    async audit(user, limit, cursor = '+') {
      type Entry = [id: string, fields: string[]]
      const names = keyspace.keysOf(user)
      const keys = [...names.format, names.log]
      const entries = await keyspace.runFor<Entry[]>(names, READ_LOG, keys, [
        cursor,
        `${limit + 1}`,
      ])
      const next = entries.length > limit ? entries.pop() : undefined
      const events = entries.map(([id, fields]) => decode('audit event', id, fields[1]))
      return next ? { events, next: next[0] } : { events }
    },
  }
}
