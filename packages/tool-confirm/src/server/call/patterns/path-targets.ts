import picomatch from 'picomatch'
import { type Fields, fieldsIn, PATH_NAMES } from '../../../core/rules/call-arguments.ts'
import { readPath } from '../../../core/rules/file-path.ts'
import {
  COMMANDS,
  CONTENT,
  FILES,
  INCIDENTAL,
  PATCHING_TOOL,
  suggests,
  WORKING_FOLDER,
} from '../../../core/rules/vocabulary.ts'
import type { Reading, Target } from './types.ts'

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

function isCertain(typed: string): boolean {
  try {
    readPath(typed)
    return true
  } catch {
    return false
  }
}

function targetOf(typed: string, mayAllow: boolean): Target {
  const path = resolve(typed)
  return {
    matches(text) {
      const pattern = resolve(text)
      // To picomatch, `**` never stands for `..`.
      return isMatch(pattern.startsWith('**') ? path.replace(OUTSIDE, '') : path, pattern)
    },
    nearlyMatches: (text) => isNearMiss(path, resolve(text)),
    isAllowedBy: (text) => mayAllow && isCertain(typed) && isMatch(path, resolve(text)),
  }
}

/** A value that is no path. A pattern that fits it was meant for it, so the call asks. */
function otherTarget(text: string): Target {
  const never = (): boolean => false
  return {
    matches: never,
    nearlyMatches: (pattern) => isMatch(text, pattern.trim(), true),
    isAllowedBy: never,
  }
}

function isComparable(path: string): boolean {
  return path.length <= MAX_PATH && !/\p{C}|^\s*[$%]/u.test(path)
}

/** The first paths, as far as they can be compared within the limits. */
function comparable(paths: string[]): string[] {
  const kept: string[] = []
  let total = 0
  for (const path of paths.filter(isComparable).slice(0, MAX_PATHS)) {
    total += path.length
    if (total <= MAX_TOTAL) kept.push(path)
  }
  return kept
}

/** The paths of a call that has no command line. Only a call with a single one can be allowed. */
export function readPaths(toolName: string, fields: Fields): Reading {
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
  const relative = folder
    ? compared.filter((path) => path !== folder && !ROOT.test(resolve(path)))
    : []
  const joined = comparable(relative.map((path) => `${folder}/${path}`))
  return {
    targets: compared.map((path) => targetOf(path, mayAllow)),
    guarded: [
      ...joined.map((path) => targetOf(path, false)),
      ...comparable(others.map(([, text]) => text)).map(otherTarget),
    ],
    canApply: (pattern) => paths.length > 0 && !NO_PATH.test(pattern.trim()),
    isUncertain: hidesTargets || compared.length < paths.length || joined.length < relative.length,
  }
}
