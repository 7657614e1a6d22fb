import type { ReasonCode } from '../core/reasons.ts'
import { isText, messageOf } from '../core/values.ts'
import { because, type Why, wordWhy } from '../core/why.ts'

/** The `why` of a request that only a wrong set-up makes. Its message has the cause. */
export const INVALID_REQUEST = because('The request is not valid.')

/** A failure in the gate's own words, which anyone may be told, with the HTTP status that says so. */
export class GateError extends Error {
  readonly status: number
  readonly why: Why

  constructor(message: string, status = 400, why = INVALID_REQUEST, options?: ErrorOptions) {
    super(message, options)
    this.status = status
    this.why = why
  }
}

/** Input that the gate will not take. */
export class InputError extends GateError {}

/** The store failed, so the gate cannot know or change where a call stands. */
export class StoreError extends GateError {}

/** The error for input that a person can mend. */
export function inputError(code: ReasonCode, values?: Why['values'], status = 400): InputError {
  const why = because(code, values)
  return new InputError(wordWhy(why), status, why)
}

/** Logs a failure that has no caller to go to. */
export function logFailure(what: string, error: unknown): void {
  console.error(`tool-confirm: ${what}: ${messageOf(error)}`)
}

/** What is said in place of a thrown text, by what threw it. */
const FAILURES = {
  tool: 'The tool failed.',
  review: 'The review failed:',
  validate: 'The edited arguments are not valid:',
  store: 'The approval store failed:',
  emit: 'The request could not be shown:',
  stream: 'Something went wrong on the server.',
  signingKey: 'Something went wrong on the server.',
  authenticate: 'Something went wrong on the server.',
  gate: 'Something went wrong on the server.',
} satisfies Record<string, ReasonCode>

/** What threw an error. `gate` is anything else, such as a getter in a call's arguments. */
type ErrorSource = keyof typeof FAILURES

/** Gives the text that may be shown for an error, if any. */
export type OnError = (error: unknown, about: { source: ErrorSource }) => string | undefined | void

/** Turns anything thrown into what anyone may be told of it. Never throws. */
export type Mask = (source: ErrorSource, error: unknown) => GateError

/** An outage fails every retry in the same words, so those are logged only this often. */
const REPEAT_MS = 10_000

/** A thrown text may hold a password, so it goes to the log and to `onError`, and no further. */
export function createMask(onError: OnError | undefined): Mask {
  let last = { text: '', at: 0 }

  function report(source: ErrorSource, error: unknown): unknown {
    try {
      const text = messageOf(error)
      if (text !== last.text || Date.now() - last.at >= REPEAT_MS) {
        last = { text, at: Date.now() }
        logFailure(`${source} failed`, text)
      }
      const shown: unknown = onError?.(error, { source })
      if (shown instanceof Promise) shown.catch((late) => logFailure('onError failed', late))
      return shown
    } catch (failure) {
      return logFailure('onError failed', failure)
    }
  }

  return (source, error) => {
    if (error instanceof GateError && source !== 'store') return error
    const detail = report(source, error)
    const why = because(FAILURES[source], isText(detail) ? { detail } : undefined)
    return source === 'store'
      ? new StoreError(wordWhy(why), 503, why, { cause: error })
      : new GateError(wordWhy(why), 500, why, { cause: error })
  }
}
