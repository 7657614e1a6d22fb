import type { CoveredPart } from './covered-part.ts'
import { holdsSecrets, namesSecret } from './secrets.ts'
import { Unsure } from './unsure.ts'

/** A path in one spelling. */
export interface FilePath {
  /** `.`, a drive such as `C:`, a home folder such as `~`, or empty for `/`. */
  root: string
  /** The folders below the root, then the file. */
  names: string[]
}

const DRIVE = /^[a-z]:[\\/]/i

/** May be trimmed or expanded, or is a URL, on another machine or relative to a drive. */
const UNCERTAIN = /^([\s$%]|\/\/|[a-z]:(?!\/)|[a-z][\w+.@-]+:\/)|:\/\/|[\\\t\n]/i

/** Starts with a dot, or is a short name that Windows may have given such a one: `GIT~1`. */
const DOT_NAME = /^\.|~\d/

/** Splits a path into its segments. Throws `Unsure` unless it is certain where it leads. */
export function readPath(typed: string): FilePath {
  const hasDrive = DRIVE.test(typed)
  const path = hasDrive
    ? typed.charAt(0).toUpperCase() + typed.slice(1).replace(/[\\/]+/g, '/')
    : typed
  if (UNCERTAIN.test(path)) throw new Unsure('path')
  const [root = '', ...rest] = (hasDrive || /^[/~]/.test(path) ? path : `./${path}`).split('/')
  if (rest.includes('..')) throw new Unsure('path')
  return { root, names: rest.filter((name) => name && name !== '.') }
}

/** Whether a path has a segment that starts with a dot. Such files configure tools, or hold secrets. */
function hasDotSegment(names: string[]): boolean {
  return names.some((name) => DOT_NAME.test(name))
}

/** What an edit of a file is remembered by: its folder, or that one file. */
export function pathPart({ root, names }: FilePath): CoveredPart & { text: string } {
  const file = [root, ...names].join('/') || '/'
  const folder = `${[root, ...names.slice(0, -1)].join('/')}/`
  // A rule for the folder of a file at the top would cover the whole disk, or all of a home.
  const isAtTop = names.length === 0 || holdsSecrets(folder)
  if (isAtTop || hasDotSegment(names) || namesSecret(file)) return { kind: 'file', text: file }
  return { kind: 'folder', text: folder }
}
