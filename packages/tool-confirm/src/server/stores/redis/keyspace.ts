import { messageOf } from '../../../core/values.ts'
import { newerFormat } from '../codec.ts'
import { UnderWay } from '../under-way.ts'
import type { Connection } from './connection.ts'
import { formatKeys, type UserKeys, userKeys } from './keys.ts'
import { FORMAT } from './lua.ts'
import { MIGRATIONS } from './migrations.ts'
import { type RunScript, type Script, script } from './script.ts'

/** Raises the mark that gates check as they start to this format, and returns it. */
const CLAIM_FORMAT = script(`
local format = redis.call('GET', KEYS[1])
if format and (tonumber(format) or math.huge) >= ${FORMAT} then return format end
-- A first write that needs no room lets this work at maxmemory.
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], '${FORMAT}')
if format == '1' then redis.call('SET', KEYS[2], '0') end
return '${FORMAT}'`)

/** A migration starts again whenever an older gate writes in the middle of it. */
const MAX_MIGRATIONS = 10

/** The keys under one prefix. Scripts run on them only in today's format. */
export class Keyspace {
  readonly #connection: Connection
  readonly #prefix: string
  readonly #retentionMs: number
  readonly #migrations = new UnderWay()
  #isClaimed = false

  constructor(connection: Connection, prefix: string, retentionMs: number) {
    this.#connection = connection
    this.#prefix = prefix
    this.#retentionMs = retentionMs
  }

  keysOf(user: string): UserKeys {
    return userKeys(this.#prefix, user)
  }

  readonly run: RunScript = (lua, keys, args, withinMs) =>
    this.#isClaimed
      ? this.#connection.run(lua, keys, args, withinMs)
      : this.#claim().then(() => this.#connection.run(lua, keys, args, withinMs))

  /** Runs a script that starts with `CHECK_FORMAT`, after any migration that it asks for. */
  async runFor<Reply>(
    names: UserKeys,
    lua: Script,
    keys: string[],
    args: string[],
    withinMs?: number,
  ): Promise<Reply> {
    for (let tries = 0; tries < MAX_MIGRATIONS; tries++) {
      try {
        return await this.run<Reply>(lua, keys, args, withinMs)
      } catch (error) {
        const format = /^FORMAT (\S+)/.exec(messageOf(error))?.[1]
        if (!format) throw error
        const migrate = MIGRATIONS[Number(format) - 1]
        if (!migrate) throw this.#newer(format)
        await this.#migrations.join(names.base, () => migrate(this.run, names, this.#retentionMs))
      }
    }
    throw new Error('An older gate keeps writing to this Redis. Stop it.')
  }

  async #claim(): Promise<void> {
    const format = await this.#connection.run(CLAIM_FORMAT, formatKeys(this.#prefix))
    if (format !== `${FORMAT}`) throw this.#newer(format)
    this.#isClaimed = true
  }

  #newer(format: unknown): Error {
    return newerFormat(`The Redis data under ${this.#prefix}`, format, FORMAT)
  }
}
