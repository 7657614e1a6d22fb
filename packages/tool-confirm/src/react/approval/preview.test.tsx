import { within } from '@testing-library/react'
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
    [false, 'false'],
    ['plain words', 'plain words'],
    ['{"path":"a.txt"}', 'patha.txt'],
    ['{"id":12345678901234567891}', '12345678901234567891'],
    [[1, 2], '1, 2'],
    [{ command: ['ls', '-l'] }, '"ls", "-l"'],
    [{ html: '<img src=x>' }, '<img src=x>'],
    [{ data: '\u200b'.repeat(2 ** 20) }, 'more characters'],
    [Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`k${n}`, n])), 'more lines'],
    [cyclic, 'circular'],
  ])('draws any arguments: %#', async (args, text) => {
    await ask(command('a', '', { args }))
    expect(panel('a')).toHaveTextContent(text)
    expect(panel('a').querySelectorAll('*').length).toBeLessThan(500)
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
    await ask({ [name]: long })
    await user.click(button('Copy'))
    expect(await navigator.clipboard.readText()).toBe(long)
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
