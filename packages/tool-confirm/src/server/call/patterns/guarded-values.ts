// How a deny or an ask pattern reads a value: widely. What might mean the same is a near miss.
import { certainOrigin } from '../../../core/rules/origin.ts'
import { isUrlPattern } from './allowed-values.ts'
import type { Fit, ValuePattern } from './types.ts'

/** A value that holds no others. */
export type Leaf = string | number | boolean | null

const NUMBER = /^[+-]?\d+(\.\d+)?$/

/** Text in one spelling: lower case, with no escapes, wide letters or invisible characters. */
function plain(text: string): string {
  return text
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('。', '.')
    .toLowerCase()
    .trim()
}

/** Here a `*` crosses anything. */
function fitsGlob(text: string, pattern: string): boolean {
  const [first = '', ...pieces] = pattern.split(/\*+/)
  const last = pieces.pop()
  if (last === undefined) return text === first
  let at = first.length
  for (const piece of pieces) {
    at = text.indexOf(piece, at)
    if (at < 0) return false
    at += piece.length
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length
}

/** A URL as its host and path, whatever its scheme, port and slashes are. */
function placeOf({ hostname, pathname, search }: URL): string {
  return plain(hostname.replace(/\.$/, '') + pathname + search).replace(/\/+/g, '/')
}

/** Whether text has what a pattern names anywhere in it: in a subdomain too, or among other words. */
export function mentions(pattern: string, text: string): boolean {
  const named = isUrlPattern(pattern) ? placeOf(new URL(pattern)) : plain(pattern)
  // A channel or an order goes by its name with no `#` too.
  const core = named.replace('@', '*').replace(/^#(?=\w)|\/\**$/g, '')
  const spellings = [plain(text).replace(/[\\/]+(\.[\\/]+)*/g, '/')]
  if (certainOrigin(text)) spellings.push(placeOf(new URL(text.trim())))
  return spellings.some((spelling) => fitsGlob(spelling, `*${core}*`))
}

function fitOfUrl(pattern: string, text: string): Fit {
  if (!certainOrigin(text)) return 'near'
  if (fitsGlob(plain(new URL(text.trim()).href), plain(new URL(pattern).href))) return 'match'
  return mentions(pattern, text) || plain(text).includes('/..') ? 'near' : 'no'
}

function fitOfText(pattern: string, text: string): Fit {
  if (isUrlPattern(pattern)) return fitOfUrl(pattern, text)
  const [wanted, given] = [plain(pattern), plain(text)]
  const items = [given, ...given.split(/[,;\n]/)]
  if (items.some((item) => fitsGlob(item.trim(), wanted))) return 'match'
  // An alias or a path that goes up may lead to the very place that the pattern names.
  const isElsewhere = wanted.includes('@')
    ? given !== '' && !given.includes('@')
    : wanted.includes('/') && given.includes('..')
  return isElsewhere || mentions(pattern, text) ? 'near' : 'no'
}

/** How one text, number, flag or `null` compares with a pattern. If it cannot be compared, it is near. */
export function fitOf(pattern: ValuePattern, value: Leaf): Fit {
  if (pattern === null || value === null) return pattern === value ? 'match' : 'no'
  if (typeof pattern === 'string') return fitOfText(pattern, String(value))
  const text = plain(String(value))
  if (typeof pattern === 'boolean') {
    return text === String(pattern) ? 'match' : text === String(!pattern) ? 'no' : 'near'
  }
  if (typeof value !== 'number' && !NUMBER.test(text)) return 'near'
  const range = typeof pattern === 'number' ? { min: pattern, max: pattern } : pattern
  const { min = -Infinity, max = Infinity } = range
  return Number(text) >= min && Number(text) <= max ? 'match' : 'no'
}
