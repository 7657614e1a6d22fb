import picomatch from 'picomatch'
import { type Fields, fieldsIn, PATH_NAMES } from '../../../core/rules/call-arguments.ts'
import { readPath } from '../../../core/rules/file-path.ts'
import { attempt } from '../../../core/rules/unsure.ts'
import {
  COMMANDS,
  CONTENT,
  FILES,
  INCIDENTAL,
  PATCHING_TOOL,
  suggests,
  WORKING_FOLDER,
} from '../../../core/rules/vocabulary.ts'
import type { Fit, Reading } from './types.ts'

/** A pattern with several `**` is slow on a long path, so a longer one is not compared. */
const MAX_PATH = 1024
const MAX_PATHS = 100
const MAX_TOTAL = 4096

/** Arguments that hold a patch, which names its own files. */
const PATCH = /^(patch( text)?|diff)$/

/** A command, an address, a URL, a negation, or a folder with nothing after it. */
const NO_PATH = /[ :]\*$|^[^/]*@[^/]*$|:\/\/|^domain:|^!|[^/]\/$|\p{Cc}/u

const OUTSIDE = /^(\.\.\/)+/
const ROOT = /^(\/|~\/|[a-z]:\/)/i

/** One spelling of a path or a pattern: forward slashes, with `.` and `..` resolved. */
function resolve(path: string): string {
  const slashed = path
    .trim()
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    .replaceAll('\\', '/')
  const root = ROOT.exec(slashed)?.[0] ?? ''
  const names: string[] = []
  for (const name of slashed.slice(root.length).split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop()
    else if (name === '..' ? root === '' : name !== '' && name !== '.') names.push(name)
  }
  return root + names.join('/')
}

function isMatch(path: string, pattern: string, nocase = false): boolean {
  const glob = pattern
    // Brackets and parentheses are common in file names, as in `app/(shop)/[id]`.
    .replace(/[[\]()!+@|"]/g, '\\$&')
    // picomatch lets `**` cross segments only where it is a whole segment.
    .replace(/(?<=[^/{,])\*\*|\*\*(?=[^/},])/g, '{*,*/**/*}')
  return glob !== '' && picomatch(glob, { dot: true, nocase, windows: false })(path)
}

/** What is left of a pattern below each of its folders, as long as that starts with a name. */
function tailsOf(pattern: string): string[] {
  const names = pattern.replace(ROOT, '').split('/')
  return names.map((_, at) => names.slice(at).join('/')).filter((tail) => !tail.startsWith('*'))
}

/** Another letter case, or the same file as seen from a working folder that the gate does not know. */
function isNearMiss(path: string, pattern: string): boolean {
  if (isMatch(path, pattern, true)) return true
  if (ROOT.test(pattern) && (!ROOT.test(path) || path.startsWith('~'))) {
    const below = path.replace(ROOT, '').replace(OUTSIDE, '')
    if (tailsOf(pattern).some((tail) => isMatch(below, tail, true))) return true
  }
  const isAbsolute = ROOT.test(path) && !pattern.startsWith('/')
  if (!isAbsolute && !OUTSIDE.test(path)) return false
  const tail = pattern.replace(ROOT, '').replace(/^\*\*\//, '')
  return isMatch(path.replace(OUTSIDE, ''), `**/${tail}`, true)
}

function fitOfPath(path: string, pattern: string): Fit {
  // To picomatch, `**` never stands for `..`.
  if (isMatch(pattern.startsWith('**') ? path.replace(OUTSIDE, '') : path, pattern)) return 'match'
  return isNearMiss(path, pattern) ? 'near' : 'no'
}

function isComparable(path: string): boolean {
  return path.length <= MAX_PATH && !/\p{C}|^\s*[$%]/u.test(path)
}

/** The first paths, as far as they can be compared within the limits. */
function comparable(paths: string[]): string[] {
  const first = paths.filter(isComparable).slice(0, MAX_PATHS)
  let total = 0
  return first.filter((path) => (total += path.length) <= MAX_TOTAL)
}

/**
 * The paths of a call. Only a call with a single one can be allowed. Beside a command line, the
 * other arguments are for `readCommands` to judge.
 */
export function readPaths(toolName: string, fields: Fields, isBesideLine = false): Reading {
  // `dryRun: false` cannot hold a command.
  const given = fieldsIn(fields).filter(({ value }) => value && /string|object/.test(typeof value))
  const texts = given.flatMap(({ name, value }): [name: string, text: string][] =>
    typeof value === 'string' && !suggests(name, CONTENT) ? [[name, value]] : [],
  )
  const found = texts.filter(([name]) => suggests(name, FILES))
  const others = texts.filter(([name]) => !suggests(name, FILES, INCIDENTAL, /^command$/))
  const paths = [...new Set(found.map(([, path]) => path))]
  const mayAllow = paths.length === 1 && found.every(([name]) => PATH_NAMES.includes(name))
  const names = [...new Set(given.map(({ name }) => name))]
  const hidesTargets =
    names.some(
      (name) => suggests(name, PATCH) || (name !== 'command' && suggests(name, COMMANDS)),
    ) ||
    suggests(toolName, PATCHING_TOOL) ||
    (paths.length === 0 && suggests(toolName, COMMANDS, /\bpatch/))
  const folder = found.find(([name]) => suggests(name, WORKING_FOLDER))?.[1]
  const compared = comparable(paths)
  const relative = compared.filter((path) => folder && path !== folder && !ROOT.test(resolve(path)))
  const joined = comparable(relative.map((path) => `${folder}/${path}`))
  const leavesOut = compared.length < paths.length || joined.length < relative.length
  const places = [...compared, ...joined].map(resolve)
  const otherTexts = isBesideLine ? [] : comparable(others.map(([, text]) => text))
  return {
    fits: (pattern) => [
      ...places.map((path) => fitOfPath(path, resolve(pattern))),
      // A pattern that fits a value which is no path was meant for it, so the call asks.
      ...otherTexts.map((text) => (isMatch(text, pattern.trim(), true) ? 'near' : 'no')),
    ],
    allowedBy(patterns) {
      if (!mayAllow || !attempt(() => readPath(paths[0]!))) return undefined
      return patterns.find((pattern) => isMatch(resolve(paths[0]!), resolve(pattern)))
    },
    canApply: (pattern) => paths.length > 0 && !NO_PATH.test(pattern.trim()),
    isUncertain: leavesOut || (hidesTargets && !isBesideLine),
  }
}
