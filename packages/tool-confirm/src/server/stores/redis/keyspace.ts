import { messageOf } from '../../../core/values.ts'
import { newerFormat } from '../codec.ts'
import { Recent } from '../recent.ts'
import { UnderWay } from '../under-way.ts'
import type { Connection } from './connection.ts'
import { besideFormat, type Space, userKeys } from './keys.ts'
import { FORMAT } from './lua.ts'
import { MIGRATIONS } from './migrations.ts'
import { type RunScript, script } from './script.ts'

/**
 * Raises the mark that gates check as they start to this format, and returns it. KEYS[2] asks for
 * `listOldCalls`. A cluster without the mark KEYS[3] may have had it on one node only.
 */
const CLAIM_FORMAT = script(`
local format = redis.call('GET', KEYS[1])
if format and (tonumber(format) or math.huge) > ${FORMAT} then return format end
local isUnmarked = KEYS[3] and redis.call('EXISTS', KEYS[3]) == 0
if format == '${FORMAT}' and not isUnmarked then return format end
-- A first write that needs no room lets this work at maxmemory.
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], '${FORMAT}')
if format then redis.call('SET', KEYS[2], '0') end
if isUnmarked then redis.call('SET', KEYS[3], '1') end
return '${FORMAT}'`)

/** A migration starts again whenever an older gate writes in the middle of it. */
const MAX_MIGRATIONS = 10
const OLD_GATE = 'An older gate keeps writing to this Redis. Stop it.'

/** Each call takes five scripts on its user's keys, so the names of so many users' are kept. */
const MAX_USERS = 1000

/** Opens a prefix. Its format is checked at the first use. */
export function openKeyspace(connection: Connection, prefix: string, retentionMs: number): Space {
  const migrations = new UnderWay()
  const newer = (format: unknown): Error =>
    newerFormat(`The Redis data under ${prefix}`, format, FORMAT)
  const recentKeys = new Recent<string[]>(MAX_USERS)
  let isClaimed = false

  async function claim(): Promise<void> {
    const marks = connection.primaries() ? ['scan', 'every-node'] : ['scan']
    const keys = [`${prefix}:format`, ...marks.map((name) => besideFormat(space, name))]
    const format = await connection.run(CLAIM_FORMAT, keys)
    if (format !== `${FORMAT}`) throw newer(format)
    isClaimed = true
  }

  const run: RunScript = (...call) =>
    isClaimed ? connection.run(...call) : claim().then(() => connection.run(...call))

  const runFor: Space['runFor'] = (user, lua, keys, args, deadline) => {
    const common = recentKeys.get(user) ?? userKeys(space, user)
    recentKeys.set(user, common)
    const attempt = (migrated: number): Promise<never> =>
      run<never>(lua, common.concat(keys), args, deadline).catch(async (error: unknown) => {
        const format = /^FORMAT (\S+)/.exec(messageOf(error))?.[1]
        if (!format) throw error
        const migrate = MIGRATIONS[Number(format) - 1]
        if (!migrate) throw newer(format)
        if (migrated === MAX_MIGRATIONS) throw new Error(OLD_GATE)
        await migrations.join(user, () => migrate(space, user))
        return attempt(migrated + 1)
      })
    return attempt(0)
  }

  const space = { prefix, retentionMs, run, runFor }
  return space
}
