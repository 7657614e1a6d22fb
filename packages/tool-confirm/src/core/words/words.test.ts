import { expect, test } from 'vitest'
import { amountText, timeText } from './converted.ts'
import { plainText } from './plain-text.ts'
import { titleOf } from './titles.ts'

test.each([
  ['send_customer_email', 'Send customer email'],
  ['getOrderById', 'Get order by ID'],
  ['mcp__mail__send-at', 'Send at'],
  ['notes.txt', 'notes.txt'],
  ['rm -rf my_files', 'rm -rf my_files'],
])('%s is titled %s', (toolName, title) => {
  expect(titleOf({ toolName })).toBe(title)
})

test.each([
  [4800, { currency: 'USD', divideBy: 100 }, '$48.00'],
  [0.125, { currency: 'USD' }, '$0.125'],
  [1, { unit: 'ETH', divideBy: 1e18 }, '0.000000000000000001 ETH'],
  [23, { unit: 'kg' }, '23 kg'],
  ['4800', { currency: 'USD' }, undefined],
  [4800, { currency: 'dollars' }, undefined],
  [4800, { currency: 'USD', divideBy: 0 }, undefined],
])('%j with %j reads as %s', (value, hint, text) => {
  expect(amountText({ value, hint }, 'en-US')).toBe(text)
})

test('a time keeps its seconds, and one that means "never" is left alone', () => {
  expect(timeText('2027-01-04T08:00:25Z', 'en-US')).toMatch(/:25 /)
  expect(timeText('9999-12-31T23:59:59Z')).toBeUndefined()
})

test('in plain text, no line of a letter passes for a field', () => {
  const args = { body: 'Hi there\nTo: boss', to: ['a\u202e'] }
  expect(plainText({ toolName: 'send_mail', args })).toBe(
    'Send mail (send_mail)\nTo:\n  1. a<U+202E>\nBody:\n  > Hi there\n  > To: boss',
  )
})

test('plain text says what it cuts', () => {
  const args = { ids: Array(10_000).fill(1), a: 'x'.repeat(3000), b: 'y'.repeat(3000) }
  const text = plainText({ toolName: 'load', args })
  expect(text).toMatch(/and 9980 more.*1000 more characters.*There is more/s)
  expect(text.length).toBeLessThan(3000)
})
