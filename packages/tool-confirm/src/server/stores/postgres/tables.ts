import { decodeIfSound, encode, formatOf, newerFormat, type Row } from '../codec.ts'
import { hasCode, type Statements } from './connection.ts'
import { FORMAT } from './migrations.ts'
import type { Names } from './names.ts'
import { setUpStatement } from './schema.ts'

/** A table, a procedure or a type that is already there. */
const ALREADY_THERE = ['42P07', '42723', '42710']

/** A migration may have to index every row. */
const MIGRATION_MS = 3_600_000
const RULES_PER_STEP = 200

interface Formats {
  version: number
  rule_format?: number
}

/** The error for tables in a format that this release does not read. */
export function otherFormat({ prefix }: Names, format: unknown): Error {
  return newerFormat(`The PostgreSQL data under ${prefix}`, format, FORMAT)
}

/** The stored formats, with version 0 if there are no tables. Throws if they are newer. */
async function readFormats(connection: Statements, names: Names): Promise<Formats> {
  const exists = 'SELECT 1 WHERE to_regclass($1) IS NOT NULL'
  if ((await connection.read(exists, [names.format])).length === 0) return { version: 0 }
  const [row] = await connection.read(`SELECT to_json(f)::text AS data FROM ${names.format} AS f`)
  const formats = JSON.parse(row?.data ?? '{}') as Formats
  if (!(formats.version <= FORMAT)) throw otherFormat(names, formats.version)
  return formats
}

const ADVICE = 'Run the SQL that postgresSchema() gives.'

async function migrateTables(connection: Statements, names: Names): Promise<void> {
  try {
    await connection.write(setUpStatement(names, false), [], performance.now() + MIGRATION_MS)
  } catch (error) {
    // Another instance may have been first.
    if ((await readFormats(connection, names)).version === FORMAT) return
    const isTaken = hasCode(error, ALREADY_THERE)
    const remedy = isTaken ? 'It was left as it is. Choose another prefix or schema.' : ADVICE
    const message = `The store's tables could not be set up: ${(error as Error).message}. ${remedy}`
    throw new Error(message, { cause: error })
  }
}

/** Rewrites rules in today's format. Either format can be read, so it may stop, or run twice. */
async function migrateRules(connection: Statements, { format, rules }: Names): Promise<void> {
  let after = ['', '']
  for (;;) {
    const rows = await connection.read<Row & { user_key: string }>(
      `SELECT user_key, id, data FROM ${rules} WHERE (user_key, id) > ($1, $2)
       ORDER BY user_key, id LIMIT ${RULES_PER_STEP}`,
      after,
    )
    const last = rows.at(-1)
    if (!last) break
    after = [last.user_key, last.id]
    const rewritten = rows.flatMap((row) => {
      const rule = decodeIfSound('rule', row.data)
      return rule ? [{ ...row, next: encode('rule', rule) }] : []
    })
    await connection.write(
      `UPDATE ${rules} AS r SET data = next
       FROM jsonb_to_recordset($1) AS seen (user_key text, id text, data text, next text)
       WHERE (r.user_key, r.id, r.data) = (seen.user_key, seen.id, seen.data)`,
      [JSON.stringify(rewritten)],
    )
  }
  await connection.write(`UPDATE ${format} SET rule_format = $1`, [formatOf('rule')])
}

/** Checks the tables, makes or upgrades them if it may, and brings their rules forward. */
export async function setUp(connection: Statements, names: Names, create: boolean): Promise<void> {
  const { version, rule_format: ruleFormat = 1 } = await readFormats(connection, names)
  if (version < FORMAT) {
    const state = version === 0 ? 'does not exist' : `says format ${version}, not ${FORMAT}`
    if (!create) throw new Error(`The table ${names.format} ${state}. ${ADVICE}`)
    await migrateTables(connection, names)
  }
  if (ruleFormat < formatOf('rule')) await migrateRules(connection, names)
}
