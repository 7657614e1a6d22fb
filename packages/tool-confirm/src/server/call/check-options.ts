import * as v from 'valibot'
import { isText } from '../../core/values.ts'
import { checkLength, type Limits } from '../limits.ts'
import { positive } from '../schemas.ts'
import type { RunOptions } from '../types.ts'

const RUN_OPTIONS = [
  'user',
  'session',
  'scope',
  'emit',
  'signal',
  'confirm',
  'only',
  'hide',
  'timeoutMs',
]

/** Throws on an option that would be ignored, since it may be a safeguard that is misspelt. */
function checkNames(where: string, options: object, known: string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name))
  if (unknown === undefined) return
  throw new TypeError(`${where}: ${unknown} is not a known name. Use ${known.join(', ')}.`)
}

/** Checks the arguments of `guard`. */
export function checkGuard(execute: unknown, labels: object | undefined): void {
  if (typeof execute !== 'function') {
    throw new TypeError('guard: the second argument must be the function that runs the tool.')
  }
  if (labels) checkNames('guard', labels, ['server', 'agent', 'message'])
}

/** Checks the options of `openRun`. */
export function checkRunOptions(options: RunOptions, limits: Limits): void {
  checkNames('openRun', options, RUN_OPTIONS)
  const { user, session, scope, only, hide, timeoutMs } = options
  const expect = (holds: boolean, what: string): void => {
    if (!holds) throw new TypeError(`openRun: ${what}.`)
  }
  expect(isText(user), 'user must be a non-empty string')
  expect(isText(session), 'session must be a non-empty string')
  expect(scope === undefined || typeof scope === 'string', 'scope must be a string')
  expect(only === undefined || Array.isArray(only), 'only must be an array of tool names')
  expect(hide === undefined || Array.isArray(hide), 'hide must be an array of tool names')
  expect(timeoutMs === undefined || v.is(positive, timeoutMs), 'timeoutMs must be above zero')
  checkRunNames(options, limits)
}

/** Throws if one of the names of a run, which a browser may have chosen, is too long. */
export function checkRunNames(
  { user, session, scope }: Pick<RunOptions, 'user' | 'session' | 'scope'>,
  limits: Limits,
): void {
  checkLength('user', user, limits, 'nameLength')
  checkLength('session', session, limits, 'nameLength')
  checkLength('scope', scope, limits, 'nameLength')
}
