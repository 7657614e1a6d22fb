import { expect, test } from 'vitest'
import { setup } from '../../../test/server/harness.ts'

const nested = (depth: number, wrap = (inner: unknown): unknown => [inner]) =>
  Array.from({ length: depth }).reduce(wrap, 1)
const circular: Record<string, unknown> = {}
circular.self = circular
const MIB_4 = 4 * 1024 * 1024

test.each<[string, unknown, string]>([
  ['one byte too many', 'x'.repeat(MIB_4 - 1), 'limits.argsBytes'],
  ['too many bytes in few characters', '€'.repeat(MIB_4 / 2), 'limits.argsBytes'],
  [
    'a small graph with a huge expansion',
    nested(60, (inner) => [inner, inner]),
    'limits.argsBytes',
  ],
  ['one level too many', nested(65), 'limits.argsDepth'],
  ['a million levels', nested(1e6), 'limits.argsDepth'],
  ['a cycle', circular, 'limits.argsDepth'],
  ['NaN', { n: Number.NaN }, 'NaN'],
  ['a bigint', { n: 1n }, 'bigint'],
  ['a Date', { at: new Date(0) }, 'Date'],
  ['a Map', new Map(), 'Map'],
  ['half a surrogate pair', { text: '\ud800' }, 'surrogate'],
])('refuses %s by name', async (_, args, cause) => {
  const { open, ran, trail } = setup()
  const { result } = await open({ confirm: false }).call(args)
  expect(await result).toMatchObject({ status: 'denied', message: expect.stringContaining(cause) })
  expect((await trail()).at(-1)?.reason).toContain(cause)
  expect(ran).toEqual([])
})

test.each<[string, unknown]>([
  ['the largest size', 'x'.repeat(MIB_4 - 2)],
  ['the greatest depth', nested(64)],
  ['a __proto__ key', JSON.parse('{"__proto__":{"admin":true},"toJSON":1}')],
  ['an undefined field', { a: undefined, b: null }],
])('runs arguments with %s unchanged', async (_, args) => {
  const { open, ran } = setup()
  await open().answered('allow', args, 'job')
  expect(JSON.stringify(ran[0]) === JSON.stringify(args)).toBe(true)
})
