import { createHash } from 'node:crypto'
import { storageKey } from '../codec.ts'

/** Where a store's tables are. */
export interface TableOptions {
  /** Starts the name of every table. Defaults to `tool_confirm`. */
  prefix?: string
  /** Made if it is missing. Defaults to the connection's `search_path`. */
  schema?: string
}

const OBJECTS = [
  'format',
  'users',
  'approvals',
  'inbox',
  'rules',
  'audit',
  'stops',
  'leases',
  'commit',
] as const

/** The tables and the commit function as SQL names them, and the options that those came from. */
export type Names = Record<(typeof OBJECTS)[number] | 'prefix', string> & { schema?: string }

/** Leaves room for the longest index name within PostgreSQL's 63 bytes. */
const MAX_PREFIX = 40
const MAX_SCHEMA = 63

/** Three keys of this length fit well within one index entry. */
const MAX_KEY = 200

function checkName(option: string, name: unknown, maxLength: number): void {
  if (typeof name === 'string' && /^[a-z_]\w*$/i.test(name) && name.length <= maxLength) return
  throw new TypeError(
    `${option} must be at most ${maxLength} letters, digits and underscores, with no digit first.`,
  )
}

/** Checks the options, and names everything. Letter case is ignored, as SQL ignores it. */
export function namesOf(options: TableOptions): Names {
  checkName('prefix', options.prefix ?? 'default', MAX_PREFIX)
  checkName('schema', options.schema ?? 'default', MAX_SCHEMA)
  const prefix = options.prefix?.toLowerCase() ?? 'tool_confirm'
  const schema = options.schema?.toLowerCase()
  const start = schema ? `"${schema}".${prefix}` : prefix
  const objects = Object.fromEntries(OBJECTS.map((name) => [name, `${start}_${name}`]))
  return { ...(objects as Record<(typeof OBJECTS)[number], string>), prefix, schema }
}

/** A name as an indexed column holds it: readable if it is short, or else as its hash. */
export function columnKey(name: string): string {
  const key = storageKey(name)
  return key.length <= MAX_KEY ? key : `#${createHash('sha256').update(key).digest('hex')}`
}
