import type { Reads, RuleRows } from '../backend.ts'
import { type Row, storageKey } from '../codec.ts'
import type { RuleQuery } from '../rule-reader.ts'
import { approvalKey, type Space } from './keys.ts'
import { CHECK_FORMAT, STARTING_WITH } from './lua.ts'
import { EACH, pairsOf, script } from './script.ts'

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
local entries = filter.dueBy and redis.call('ZRANGEBYSCORE', waiting[1], '-inf', filter.dueBy)
  or startingWith(waiting, filter.session and filter.session .. ':' or '')
local ids = {}
for _, entry in ipairs(entries) do
  if mayFit(entry) then
    local tool, id = string.match(entry, '^[^:]*:([^:]*):[^:]*:(.*)')
    if tool == (filter.tool or tool) then table.insert(ids, id) end
  end
end
return ids`,
)

/** The revision, then ids and rules in turn: that with id ARGV[1], or those listed under the others. */
const READ_RULES = script(
  CHECK_FORMAT,
  STARTING_WITH,
  `
local found = { redis.call('HGET', rules[3], 'revision') or '' }
if redis.call('EXISTS', rules[2]) == 0 then return found end
local function read(id)
  local data = redis.call('HGET', rules[3], 'rule:' .. id)
  if data then found[#found + 1], found[#found + 2] = id, data end
end
if #ARGV == 1 then read(ARGV[1]) end
for i = 2, #ARGV do
  for _, entry in ipairs(startingWith(rules, ARGV[i])) do read(string.match(entry, '^.-:.-:(.*)')) end
end
return found`,
)

/** ARGV[2] entries of the audit log, going back from ARGV[1]. */
const READ_LOG = script(
  CHECK_FORMAT,
  `return redis.call('XREVRANGE', log, ARGV[1], '-', 'COUNT', ARGV[2])`,
)

/** What the entries of the rules that are asked for start with. */
function startsOf({ session, toolName }: RuleQuery): string[] {
  if (toolName === undefined) return ['']
  const places = session === undefined ? [''] : [':', `${storageKey(session)}:`]
  const starts = [':', `${storageKey(toolName)}:`].flatMap((tool) => places.map((at) => tool + at))
  return [...new Set(starts)]
}

/** One approval of a user, or none. */
export async function readRecord(space: Space, user: string, id: string): Promise<Row[]> {
  const [data] = await space.run<string[]>(EACH, [approvalKey(space, user, id)], ['HGET', 'data'])
  return data ? [{ id, data }] : []
}

/** What can be read of a user's data. */
export function redisReads(space: Space): Pick<Reads, 'get' | 'pending' | 'rules' | 'audit'> {
  const { run, runFor } = space
  /** Parallel calls of a tool share a read. Within one tick, none can know of an edit that it misses. */
  const rulesAsked = new Map<string, Promise<RuleRows>>()

  async function readRules(query: RuleQuery): Promise<RuleRows> {
    const args = query.id === undefined ? ['', ...startsOf(query)] : [query.id]
    const [revision = '', ...flat] = await runFor<string[]>(query.user, READ_RULES, [], args)
    return { revision, rows: pairsOf(flat).map(([id, data]) => ({ id, data })) }
  }

  return {
    get: (user, id) => readRecord(space, user, id),

    async pending(user, dueBy, { session, toolName, tags }) {
      const filter = JSON.stringify({
        session: session && storageKey(session),
        tool: toolName && storageKey(toolName),
        // An entry with no tags has nothing between two colons.
        marks: tags && ['::', ...tags.map((tag) => `,${tag},`)],
        dueBy: dueBy?.toString(),
      })
      const ids = await runFor<string[]>(user, FIND_WAITING, [], [filter])
      if (ids.length === 0) return []
      const keys = ids.map((id) => approvalKey(space, user, id))
      const records = await run<string[][]>(EACH, keys, ['HMGET', 'phase', 'order', 'data'])
      return records
        .map(([phase, order, data], at) => ({ id: ids[at]!, phase, order, data: data! }))
        .filter(({ phase }) => phase === 'pending')
        .sort((one, other) => Number(one.order) - Number(other.order))
    },

    rules(query) {
      const key = JSON.stringify(query)
      if (rulesAsked.size === 0) process.nextTick(() => rulesAsked.clear())
      if (!rulesAsked.has(key)) rulesAsked.set(key, readRules(query))
      return rulesAsked.get(key)!
    },

    async audit(user, count, from = '+') {
      type Entry = [id: string, fields: [name: string, data: string]]
      const entries = await runFor<Entry[]>(user, READ_LOG, [], [from, `${count}`])
      return entries.map(([id, [, data]]) => ({ id, data }))
    },
  }
}
