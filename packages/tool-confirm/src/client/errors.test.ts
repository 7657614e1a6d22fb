import { expect, it } from 'vitest'
import { Refusal } from '../core/index.ts'
import { answerError } from './errors.ts'

it.each([
  [400, { error: 'Too long' }, undefined, 'refused'],
  [401, {}, 'signed-out', 'retryable'],
  [403, {}, 'forbidden', 'refused'],
  [404, { detail: 'Not Found' }, 'wrong-url', 'refused'],
  [409, { detail: 'Already answered' }, undefined, 'refused'],
  [429, {}, 'server-error', 'retryable'],
  [200, undefined, 'wrong-url', 'unsure'],
  [500, {}, 'server-error', 'unsure'],
  [503, { error: 'The store failed' }, undefined, 'unsure'],
])('HTTP %i with %j has the code %s, and is %s', (status, body, code, kind) => {
  const error = answerError({ status, body })
  expect(error.message).not.toMatch(/HTTP|URL|\d{3}/)
  const refusal = error.retryable ? 'retryable' : 'refused'
  expect([error.code, error instanceof Refusal ? refusal : 'unsure']).toEqual([code, kind])
})

it.each([
  [
    {
      detail: [{ loc: ['body', 'edited_args', 'to'], msg: 'Field required' }, { msg: 'Too long' }],
    },
    'edited_args.to: Field required; Too long',
  ],
  [{ error: null, detail: 'Already answered' }, 'Already answered'],
  [{ errors: [{ message: 'Bad id' }] }, 'Bad id'],
])('gives the cause in %j', (body, cause) => {
  expect(answerError({ status: 422, body }).message).toBe(cause)
})
