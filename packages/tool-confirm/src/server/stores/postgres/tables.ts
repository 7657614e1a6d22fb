import { FORMAT, newerFormat } from '../codec.ts'
import { type Connection, hasCode } from './connection.ts'
import type { Names } from './names.ts'
import { isRequestBound } from './pool.ts'
import { postgresSchema } from './schema.ts'

/** A table, a schema, a function or a row of the catalog that is already there. */
const ALREADY_THERE = ['42P07', '42P06', '42723', '23505']

/** "tcfm". Instances that start together take this advisory lock in turn. */
const SET_UP_LOCK = 0x7463666d

/** The error for tables in a format that this release does not read. */
export function otherFormat({ prefix }: Names, format: string): Error {
  return newerFormat(`The PostgreSQL data under ${prefix}`, format || 'unknown')
}

/** Whether the tables exist. Throws if they are in another format. */
async function hasTables(connection: Connection, names: Names): Promise<boolean> {
  const exists = 'SELECT 1 WHERE to_regclass($1) IS NOT NULL'
  if ((await connection.read(exists, [names.format])).length === 0) return false
  const [row] = await connection.read<'version'>(
    `SELECT concat(max(version)) AS version FROM ${names.format}`,
  )
  if (row?.version !== `${FORMAT}`) throw otherFormat(names, row?.version ?? '')
  return true
}

async function setUp(connection: Connection, names: Names, create: boolean): Promise<void> {
  if (await hasTables(connection, names)) return
  const advice = 'Run the SQL that postgresSchema() gives.'
  if (!create) throw new Error(`The table ${names.format} does not exist. ${advice}`)
  try {
    // Statements sent together are one transaction, so the tables appear whole or not at all.
    await connection.query(`SELECT pg_advisory_xact_lock(${SET_UP_LOCK}); ${postgresSchema(names)}`)
  } catch (error) {
    const taken = hasCode(error, ALREADY_THERE)
    if (taken && (await hasTables(connection, names))) return
    const remedy = taken ? 'It was left as it is. Choose another prefix or schema.' : advice
    const message = `The store's tables could not be made: ${(error as Error).message}. ${remedy}`
    throw new Error(message, { cause: error })
  }
}

/** Checks the tables before anything else is read or written, and makes them if it may. */
export class Tables {
  readonly #setUp: () => Promise<void>
  #ready = false
  #underWay: Promise<void> | undefined

  constructor(connection: Connection, names: Names, create: boolean) {
    this.#setUp = async () => {
      await setUp(connection, names, create)
      this.#ready = true
    }
  }

  /** After a failure, the next call tries again. */
  async ready(): Promise<void> {
    if (this.#ready) return
    if (isRequestBound()) return this.#setUp()
    this.#underWay ??= this.#setUp().finally(() => (this.#underWay = undefined))
    return this.#underWay
  }
}
