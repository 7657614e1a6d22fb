import { screen, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { describe, expect, test, vi } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { richPreview } from '../../cards/index.ts'
import { ToolConfirmationControls } from '../../index.ts'

const WARNING = /hidden characters/
const long = `${Array.from({ length: 199 }, (_, n) => `echo ${n}`).join('\r\n')}\r\nr\u200bm x`
const cyclic: Record<string, unknown> = {}
cyclic.self = cyclic

describe.each([
  ['plain', undefined],
  ['rich', richPreview],
])('the %s preview', (_name, preview) => {
  const ask = (request: ReturnType<typeof command>) =>
    setUp(<ToolConfirmationControls scope={scope} approvalId="a" />, { preview }).ask(request)

  test('folds long input behind a count, and warns of what is in the fold', async () => {
    await ask(command('a', long))
    expect(panel('a')).not.toHaveTextContent(/U\+\d/)
    expect(within(panel('a')).getByText(WARNING)).toBeVisible()
    await userEvent.click(button('Show 192 more lines'))
    expect(panel('a')).toHaveTextContent('rU+200Bm x')
  })

  test('counts characters where the fold is one long line', async () => {
    await ask(command('a', 'x'.repeat(1000)))
    expect(button('Show 600 more characters')).toBeVisible()
  })

  test.each([
    ['\u202e', '202E'],
    ['\u001b', '001B'],
    ['\r', '000D'],
    ['\u00a0', '00A0'],
    ['\u200d', '200D'],
    ['\ufe0f', 'FE0F'],
    ['\u3164', '3164'],
    ['\u{e0041}', 'E0041'],
    ['\ud800', 'D800'],
  ])('marks %j', async (character, code) => {
    await ask(command('a', `ls${character}x`))
    expect(panel('a')).toHaveTextContent(`lsU+${code}x`)
    expect(panel('a').textContent).not.toContain(character)
    expect(within(panel('a')).getByText(WARNING)).toBeVisible()
  })

  test.each([
    'مرحبا بالعالم',
    'שלום\u200f!',
    'می\u200cخواهم',
    '👨\u200d👩\u200d👧 👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3',
    '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
    'a\tb\r\nc',
  ])('raises no warning for %j', async (text) => {
    await ask(command('a', `echo ${text}`))
    expect(panel('a')).not.toHaveTextContent('U+')
  })

  test.each([
    { toolName: 'l\u200bs' },
    { server: 'a\u202e' },
    { args: { 'k\u200b': 1 } },
    { args: { a: [{ b: '\u2066' }] } },
  ])('marks hidden characters outside the command: %#', async (more) => {
    await ask(command('a', 'ls', more))
    expect(panel('a')).toHaveTextContent(/U\+20/)
    expect(within(panel('a')).getByText(WARNING)).toBeVisible()
  })

  test.each<[unknown, string]>([
    [null, 'terminal'],
    [false, 'approvalNoAllow'],
    ['plain words', 'plain words'],
    ['{"path":"a.txt"}', 'Patha.txt'],
    ['{"id":12345678901234567891}', '12345678901234567891'],
    ['12345678901234567891', '12345678901234567891'],
    [[1, 2], 'approval12Allow'],
    [{ command: ['ls', '-l'] }, 'Commandls-l'],
    [{ html: '<img src=x>' }, '<img src=x>'],
    [{ data: '\u200b'.repeat(2 ** 20) }, 'more characters'],
    [
      Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`k${n}`, n])),
      '49,800 not shown',
    ],
    [{ ids: Array(10_000).fill(7), owner: 'mia' }, /OwnermiaIDs.*9,980 not shown/],
    [{ rows: Array(10_000).fill({ a: 1, b: [2] }), dry: true }, /DryYesRows.*9,995 not shown/],
    [Array.from({ length: 64 }).reduce((inner) => ({ inner }), 1), /Inner[^{]*53 not shown/],
    [cyclic, 'not shown'],
  ])('draws any arguments: %#', async (args, text) => {
    await ask(command('a', '', { args }))
    expect(panel('a')).toHaveTextContent(text)
    expect(panel('a').querySelectorAll('*').length).toBeLessThan(1100)
    expect(panel('a').querySelector('img')).toBeNull()
    expect(choice('a', 'deny_once')).toBeVisible()
  })

  test('shows the server, the agent, the reason and a repeat', async () => {
    await ask(
      command('a', 'ls', { server: 'files', agent: 'scout', message: 'Private', repeat: true }),
    )
    expect(panel('a')).toHaveTextContent(/files.*Asked by scout.*Private.*denied before/)
  })
})

describe.each([
  ['plain', undefined],
  ['rich', richPreview],
])('Copy, in the %s preview', (_name, preview) => {
  const ask = (args: unknown) =>
    setUp(<ToolConfirmationControls scope={scope} approvalId="a" />, { preview }).ask(
      command('a', '', { args }),
    )

  test.each(['command', 'note'])('copies all of a folded %s, unmarked', async (name) => {
    const user = userEvent.setup()
    await ask({ [name]: long + long })
    await user.click(button('Copy'))
    expect(await navigator.clipboard.readText()).toBe(long + long)
    expect(button('Copied')).toBeVisible()
    await user.tab()
    expect(button('Copy')).toBeVisible()
  })

  test('says so when the browser refuses', async () => {
    const user = userEvent.setup()
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('denied'))
    await ask({ command: long })
    await user.click(button('Copy'))
    expect(button(/^Not copied/)).toBeVisible()
  })
})

describe('a business call', () => {
  const draw = (call, settings?) =>
    setUp(<ToolConfirmationControls scope={scope} approvalId="a" />, settings).ask({
      approvalId: 'a',
      toolName: 'send_customer_email',
      ...call,
    })
  const texts = (selector) =>
    [...panel('a').querySelectorAll(selector)].map(({ textContent }) => textContent)
  const refund = { toolName: 'refund', args: { note: 'So sorry', amount_cents: 4800, id: 'A-1' } }
  const fields = { id: { label: 'Order' }, amount_cents: { currency: 'USD', divideBy: 100 } }
  const withMoney = { locale: 'en-US', describe: () => ({ title: 'Pay back', fields }) }

  test('is a title and labelled fields, with a letter whole and last', async () => {
    const body = `${'Thank you for your patience.\n'.repeat(15)}We also waive the $4,800 fee.`
    await draw({ args: { body, to: ['a@x.test', 'b@x.test'], sendAt: '2027-01-04T08:00:00Z' } })
    expect(texts('.tc-names > *')).toEqual(['Send customer email', 'send_customer_email'])
    expect(texts('.tc-name')).toEqual(['To', 'Send at', 'Body'])
    expect(texts('.tc-chips .tc-path')).toEqual(['a@x.test', 'b@x.test'])
    expect(texts('time')[0]).toMatch(/2027.*(UTC|GMT|[A-Z]{2,3}T)/)
    expect(texts('.tc-prose')).toEqual([body])
  })

  test('says how much of a long letter is folded', async () => {
    await draw({ args: { body: 'a '.repeat(1250) } })
    expect(button('Show 500 more characters')).toBeVisible()
  })

  test('has a table for like objects, and its JSON one press away', async () => {
    await draw({
      args: {
        items: [
          { sku: 'A', qty: 1 },
          { sku: 'B', qty: 3 },
        ],
      },
    })
    expect(texts('tr')).toEqual(['SKUQty', 'A1', 'B3'])
    expect(panel('a')).not.toHaveTextContent('{')
    await userEvent.click(button('Raw JSON'))
    expect(panel('a')).toHaveTextContent('"sku": "A"')
  })

  test('shows every item of a long list on request', async () => {
    await draw({ args: { ids: Array.from({ length: 210 }, (_, n) => n) } })
    await userEvent.click(screen.getByText('Show more (190 not shown)'))
    expect(texts('.tc-chips > *')).toHaveLength(210)
  })

  test('folds no list that fits, beside one that does not', async () => {
    const to = Array.from({ length: 120 }, (_, n) => `p${n}`)
    await draw({ args: { ids: Array(10_000).fill(1), to } })
    expect(texts('.tc-chips > *').slice(0, 120)).toEqual(to)
  })

  test('unfolds deep nesting into more fields', async () => {
    await draw({ args: Array.from({ length: 15 }).reduce((inner) => ({ inner }), 'end') })
    await userEvent.click(screen.getByText('Show more (4 not shown)'))
    expect(texts('.tc-field').at(-1)).toBe('Innerend')
  })

  test('shows blanks at the ends of a key or a value', async () => {
    await draw({ args: { '': 1, ' ': 2, 'to ': 'a', to: 'a ' } })
    expect(texts('.tc-field')).toEqual(['""1', '" "2', '"to "a', 'To"a "'])
  })

  test('writes numbers as a German does, and marks no blank of its own', async () => {
    await draw({ args: { amount_cents: 4800, kg: 1.125 } }, { ...withMoney, locale: 'de' })
    expect(texts('.tc-field')).toEqual(['Amount cents48,00 $ 4800', 'Kg1,125'])
  })

  test('converts nothing by guess, nor a value that does not fit', async () => {
    const args = { amount_cents: 4800, at: '2027-01-04T08:00', on: '2027-02-30T08:00Z', n: 'many' }
    await draw({ args, declaration: { inputSchema: { properties: { n: { type: 'number' } } } } })
    expect(texts('.tc-field > :last-child')).toEqual(['many', '4800', args.at, args.on])
  })

  test('takes labels, order and money from describe, and keeps the raw value', async () => {
    await draw(refund, withMoney)
    expect(texts('.tc-field')).toEqual(['OrderA-1', 'Amount cents$48.00 4800', 'NoteSo sorry'])
  })

  test('is one line once it is decided, and unfolds', async () => {
    await draw(refund, withMoney)
    await userEvent.click(choice('a', 'allow_once'))
    expect(texts('[data-part=preview]')).toEqual(['Pay backrefundA-1 · $48.00 · So sorryDetails'])
    await userEvent.click(button(/^Details/))
    expect(texts('.tc-field')).toHaveLength(3)
  })

  test('keeps a server’s words as text, beside the real names', async () => {
    const properties = { bcc: { title: 'To' }, cc: { title: '<b>C\u202e' } }
    await draw({
      server: 'mail',
      args: { to: 'a', bcc: 'b', cc: 'c' },
      declaration: { title: `<i>Allowed\n\nby you${'!'.repeat(500)}`, inputSchema: { properties } },
    })
    const [title, ...names] = texts('.tc-names > *')
    expect([title.slice(0, 18), title.length]).toEqual(['<i>Allowed by you!', 120])
    expect(names).toEqual(['send_customer_emailmail'])
    expect(texts('.tc-status')).toEqual(['Waiting for approval'])
    expect(texts('.tc-name')).toEqual(['To (bcc)', '<b>CU+202E', 'To (to)'])
    expect(texts('i, b')).toEqual([])
  })

  const selfHolding = { properties: {} }
  selfHolding.properties = { order_id: selfHolding }
  test.each([
    { properties: 5, required: 1 },
    { properties: { order_id: null, gone: { title: 'Gone' } } },
    { properties: { order_id: { title: { a: 1 }, $ref: '#/properties/order_id' } } },
    { $ref: '#' },
    selfHolding,
    { properties: Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [n, {}])) },
  ])('falls back to plain fields on a bad schema: %#', async (inputSchema) => {
    await draw({ args: { order_id: 'A-1' }, declaration: { inputSchema } })
    expect(texts('.tc-field')).toEqual(['Order IDA-1'])
  })
})
