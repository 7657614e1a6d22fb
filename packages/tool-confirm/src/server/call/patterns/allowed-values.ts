// How an allow pattern reads a value: narrowly. What could mean more than it seems to does not match.
import { certainOrigin } from '../../../core/rules/origin.ts'
import type { ValuePattern } from './types.ts'

const MAX_LENGTH = 8192

/** What could start a second address, word or command. */
const SEPARATOR = /[\s,;<>"'`|\\\p{C}]/u

/** Each is what a `*` does not cross, besides a separator. `**` crosses a `/` too. */
const STOPS = {
  anyWord: /[&$()]/,
  word: /[&$()/?#]/,
  address: /[&$()/?#@%!:]/,
  host: /[/:]/,
  urlPath: /[/?]/,
}

const GOES_UP = /(^|[/\\])(\.|%2e){2}($|[/\\%])/i

function fitsGlob(text: string, pattern: string, stop: RegExp): boolean {
  function crosses(stars: string, at: number): boolean {
    const character = text.charAt(at).normalize('NFKC')
    if (stars.length > 1 && /^[/?]$/.test(character)) return true
    return character !== '' && !SEPARATOR.test(character) && !stop.test(character)
  }

  // Each place in the text where the pieces so far could end. A regular expression would backtrack.
  let ends = [0]
  for (const piece of pattern.match(/\*+|[^*]+/g) ?? []) {
    const next: number[] = []
    for (let at of ends) {
      if (!piece.startsWith('*')) {
        if (text.startsWith(piece, at)) next.push(at + piece.length)
      } else if (at > (next.at(-1) ?? -1)) {
        do next.push(at)
        while (crosses(piece, at++))
      }
    }
    ends = next
  }
  return ends.includes(text.length)
}

/** Whether a pattern is compared as a URL. */
export function isUrlPattern(pattern: string): boolean {
  return /^https?:\/\//i.test(pattern)
}

function allowsUrl(pattern: string, text: string): boolean {
  if (!certainOrigin(text) || SEPARATOR.test(text.trim())) return false
  const [wanted, given] = [new URL(pattern), new URL(text.trim())]
  return (
    given.protocol === wanted.protocol &&
    fitsGlob(given.host, wanted.host, STOPS.host) &&
    // A server may decode these before it resolves the path.
    !/%2f|%5c|%25/i.test(given.pathname) &&
    fitsGlob(given.pathname + given.search, wanted.pathname + wanted.search, STOPS.urlPath)
  )
}

/** Only ASCII, since some other letters have an ASCII letter as their lower case. */
function tidyAddress(address: string): string {
  return address.replace(/^ +| +$/g, '').replace(/[A-Z]/g, (letter) => letter.toLowerCase())
}

function allowsText(pattern: string, text: string): boolean {
  if (text === pattern) return true
  if (text === '' || text.length > MAX_LENGTH) return false
  if (isUrlPattern(pattern)) return allowsUrl(pattern, text)
  if (pattern.includes('@')) return fitsGlob(tidyAddress(text), tidyAddress(pattern), STOPS.address)
  // A path from the root is not below the folder that `**/a` starts from.
  const leaves = GOES_UP.test(text) || (pattern.startsWith('**') && /^([/~]|\w+:)/.test(text))
  if (leaves || text.normalize('NFKC').split('@').length > 2) return false
  return fitsGlob(text, pattern, pattern === '*' ? STOPS.anyWord : STOPS.word)
}

function allowsItem(pattern: ValuePattern, item: unknown): boolean {
  if (pattern === null) return item == null
  if (typeof pattern === 'object') {
    const { min = 0, max = Infinity } = pattern
    return typeof item === 'number' && item >= min && item <= max
  }
  if (typeof pattern !== 'string') return item === pattern
  return /^(string|number|boolean)$/.test(typeof item) && allowsText(pattern, String(item))
}

/** Whether an argument's value, or every item of it, is allowed by one of these. */
export function allowsValue(patterns: readonly ValuePattern[], value: unknown): boolean {
  if (patterns.includes('**')) return value !== undefined || patterns.includes(null)
  const items: unknown[] = Array.isArray(value) ? value : [value]
  return items.length > 0 && items.every((item) => patterns.some((one) => allowsItem(one, item)))
}
