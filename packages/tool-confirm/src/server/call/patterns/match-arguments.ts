import {
  COMMAND_NAMES,
  type Field,
  type Fields,
  fieldsIn,
} from '../../../core/rules/call-arguments.ts'
import { isProse } from '../../../core/rules/is-prose.ts'
import { isForAMachine } from '../../../core/rules/prose.ts'
import { isRecord } from '../../../core/values.ts'
import { isContainer } from '../../../core/words/values-in.ts'
import { allowsValue, isUrlPattern } from './allowed-values.ts'
import { hidesRiskyOption, mayRunCommand } from './command-targets.ts'
import { fitOf, type Leaf, mentions } from './guarded-values.ts'
import type { ArgumentPattern, Fit, PatternCall, ValuePattern } from './types.ts'

/** Each argument that a pattern names, with the values of which it may have any. */
export function termsOf(pattern: ArgumentPattern): [name: string, values: ValuePattern[]][] {
  return Object.entries(pattern).map(([name, values]) => [
    name.trim(),
    [values].flat().map((value) => (typeof value === 'string' ? value.trim() : value!)),
  ])
}

/** The same, where any folders in a pattern may be none. */
function spelledOut(pattern: ArgumentPattern): ReturnType<typeof termsOf> {
  const spellings = (value: ValuePattern): ValuePattern[] =>
    typeof value === 'string' && value.includes('**/')
      ? [value, value.replaceAll('**/', '')]
      : [value]
  return termsOf(pattern).map(([name, values]) => [name, values.flatMap(spellings)])
}

function valueText(value: ValuePattern): string {
  if (typeof value !== 'object' || value === null) return String(value)
  const { min, max } = value
  if (min === undefined) return `≤ ${max}`
  return max === undefined ? `≥ ${min}` : `${min}–${max}`
}

/** A pattern as cards and the audit log name it, in no language: `order: *, amount: ≤ 50`. */
export function patternText(pattern: ArgumentPattern): string {
  const terms = termsOf(pattern).map(
    ([name, values]) => `${name}: ${values.map(valueText).join(' | ')}`,
  )
  return terms.join(', ')
}

/** Whether a value of a pattern is several words of a command, which a shell reads as more than text. */
function isCommand(name: string, pattern: ValuePattern): pattern is string {
  return COMMAND_NAMES.includes(name) && typeof pattern === 'string' && /\s/.test(pattern)
}

function allowsTerm(name: string, patterns: ValuePattern[], value: unknown): boolean {
  const lines = [value].flat().filter((line) => typeof line === 'string')
  const isSafe = (pattern: ValuePattern): boolean =>
    !isCommand(name, pattern) || !lines.some((line) => hidesRiskyOption(pattern, line))
  return allowsValue(patterns.filter(isSafe), value)
}

/** An allowed `to` says nothing of `bcc`, so only prose may go unnamed. */
export function allows(pattern: ArgumentPattern, args: Fields): boolean {
  const own = (name: string): unknown => (Object.hasOwn(args, name) ? args[name] : undefined)
  const terms = spelledOut(pattern)
  if (!terms.every(([name, values]) => allowsTerm(name, values, own(name)))) return false
  const unnamed = Object.keys(args).filter((name) => !terms.some(([named]) => named === name))
  if (unnamed.length === 0) return true
  return unnamed.every((name) => isProse(name, args[name])) && !fieldsIn(args).some(isForAMachine)
}

/** `replyTo` and `reply_to` are one name. */
function isSameName(one: string, other: string): boolean {
  const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')
  return bare(one) === bare(other)
}

/** Whether an address that a pattern names stands under any name, as a `to` does under `bcc`. */
function strays(pattern: ValuePattern, all: Field[]): boolean {
  if (typeof pattern !== 'string' || !(pattern.includes('@') || isUrlPattern(pattern))) return false
  return all.some(
    ({ name, value }) =>
      typeof value === 'string' && !isProse(name, value) && mentions(pattern, value),
  )
}

/** Whether a text is a key of an object, as `prod` is in `labels: { prod: true }`. */
function isKeyIn(pattern: ValuePattern, found: unknown[]): boolean {
  const keys = found.filter(isRecord).flatMap(Object.keys)
  return typeof pattern === 'string' && keys.some((key) => fitOf(pattern, key) === 'match')
}

/** How a call compares with a deny or an ask pattern, which looks at any depth and at any item. */
export function guardFit(
  pattern: ArgumentPattern,
  args: Fields,
  { toolName, argumentNames = [] }: PatternCall,
  isAllowed: boolean,
): Fit {
  const all = fieldsIn(args)
  const fits = spelledOut(pattern).map(([name, values]): Fit => {
    const given = all.filter((field) => isSameName(field.name, name))
    const found = given.flatMap(({ value }) => fieldsIn([value]).map((inner) => inner.value))
    const leaves =
      given.length > 0 ? (found.filter((value) => !isContainer(value)) as Leaf[]) : [null]
    const each = new Set(values.flatMap((value) => leaves.map((leaf) => fitOf(value, leaf))))
    if (each.has('match')) return 'match'
    if (each.has('near') || values.some((value) => strays(value, all) || isKeyIn(value, found))) {
      return 'near'
    }
    const commands = given.length > 0 ? values.filter((value) => isCommand(name, value)) : []
    if (commands.some((command) => mayRunCommand(command, toolName, args))) return 'near'
    if (isAllowed) return 'no'
    // An argument that the call lacks may be misspelt in the pattern, or go by another name in the call.
    const isUnknown = given.length === 0 && !argumentNames.some((known) => isSameName(known, name))
    // A refund with no amount is one in full.
    const isUnbounded = values.some(isRecord) && leaves.every((leaf) => leaf === null)
    return isUnknown || isUnbounded ? 'near' : 'no'
  })
  if (fits.includes('no')) return 'no'
  return fits.includes('near') ? 'near' : 'match'
}
