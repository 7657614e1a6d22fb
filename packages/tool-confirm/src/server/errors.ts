import { messageOf } from '../core/values.ts'

/** Input that the gate will not take, with the HTTP status that says so. */
export class InputError extends Error {
  readonly status: number

  constructor(message: string, status = 400) {
    super(message)
    this.status = status
  }
}

/** The store failed, so the gate cannot know or change where a call stands. */
export class StoreError extends Error {}

/** A feature needs a method that the host's own store does not have. */
export class UnsupportedError extends Error {
  constructor(feature: string, methods: string) {
    super(`${feature} needs a store with ${methods}, which this one lacks.`)
  }
}

/** Logs a failure that has no caller to go to. */
export function logFailure(what: string, error: unknown): void {
  console.error(`tool-confirm: ${what}: ${messageOf(error)}`)
}
