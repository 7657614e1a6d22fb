import { createHash } from 'node:crypto'
import { storageKey } from '../codec.ts'

/** Where a store's tables are. */
export interface TableOptions {
  /** Starts the name of every table. Defaults to `tool_confirm`. */
  prefix?: string
  /** Made if it is missing. Defaults to the connection's `search_path`. */
  schema?: string
}

/** The store's tables, each of whose names starts with the prefix. */
export const TABLES = [
  'format',
  'users',
  'approvals',
  'inbox',
  'rules',
  'audit',
  'stops',
  'leases',
] as const

type Objects = Record<(typeof TABLES)[number] | 'commit', string>

/** The tables and the procedure as SQL names them, what each name starts with, and the options. */
export type Names = Objects & { start: string; prefix: string; schema?: string }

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

/** Checks the options, and names everything. A schema may be the host's, so it keeps its case. */
export function namesOf(options: TableOptions): Names {
  checkName('prefix', options.prefix ?? 'default', MAX_PREFIX)
  checkName('schema', options.schema ?? 'default', MAX_SCHEMA)
  const prefix = options.prefix?.toLowerCase() ?? 'tool_confirm'
  const { schema } = options
  const start = schema ? `"${schema}".${prefix}` : prefix
  const objects = Object.fromEntries(
    [...TABLES, 'commit'].map((name) => [name, `${start}_${name}`]),
  )
  return { ...(objects as Objects), start, prefix, schema }
}

/** A name as an indexed column holds it: readable if it is short, or else as its hash. */
export function columnKey(name: string): string {
  const key = storageKey(name)
  return key.length <= MAX_KEY ? key : `#${createHash('sha256').update(key).digest('hex')}`
}
