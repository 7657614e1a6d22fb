import { act, fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { richPreview, ToolCard } from '../../cards/index.ts'
import { PendingApprovals, ToolConfirmationControls } from '../../index.ts'
import { lateForms } from '../approval/late-forms.ts'
import { lookAlikeHosts } from './look-alike-host.ts'

const controls = <ToolConfirmationControls scope={scope} approvalId="a" />

test.each([
  ['https://\u0430pple.com/x', ['xn--pple-43d.com']],
  ['curl HTTP://ex\u0430mple.com:8080?a', ['xn--exmple-4nf.com']],
  ['https://%D0%B0pple.com', ['xn--pple-43d.com']],
  ['https://apple.com@other.test/', ['other.test']],
  ['mail ana@\u0430pple.com', ['xn--pple-43d.com']],
  ['https://example.com/привет?q=é', []],
  ['postgres://app:p%40ss@db.test/shop', []],
  ['cat отчёт.txt', []],
  [`\u0430 ${'a.'.repeat(100_000)}`, []],
])('finds look-alike hosts: %#', (text, hosts) => {
  expect(lookAlikeHosts(text)).toEqual(hosts)
})

test('warns with the ASCII host', async () => {
  await setUp(controls).ask(command('a', '', { args: { to: [{ url: 'https://\u0430pple.com' }] } }))
  expect(screen.getByText(/Its real host is xn--pple-43d\.com\./)).toBeVisible()
})

test('warns of what the facts beside a call hide', async () => {
  const facts = { url: 'https://\u0430pple.com', folder: '/srv/\u202eapp' }
  await setUp(controls).ask(command('a', 'ls', { facts }))
  expect(panel('a')).toHaveTextContent(/has hidden characters.*Its real host is xn--pple-43d\.com/)
})

test('shows every digit of a bigint', async () => {
  await setUp(controls).ask(
    command('a', '', { args: { id: 1234567890123456789n, ids: [2n ** 63n] } }),
  )
  expect(panel('a')).toHaveTextContent(/1234567890123456789.*9223372036854775808/)
})

/** Does what a browser's translation does: it swaps each text node for elements of its own. */
function translatePage(container) {
  const walker = document.createTreeWalker(container, NodeFilter.SHOW_TEXT)
  const texts = []
  while (walker.nextNode()) texts.push(walker.currentNode)
  for (const text of texts) {
    if (text.parentElement.closest('[translate="no"], font')) continue
    const font = document.createElement('font')
    font.textContent = `~${text.data}~`
    text.replaceWith(font)
  }
}

const part = { type: 'tool', toolCallId: 'c', state: 'started', ...command('a') } as const

test.each([
  ['the controls', controls],
  ['a built-in card', <ToolCard key="card" scope={scope} part={part} />],
  ['PendingApprovals', <PendingApprovals key="pending" />],
])('a translated page leaves the call alone, and goes on working: %s', async (_name, ui) => {
  await lateForms.load()
  const { ask, run, send, container } = setUp(ui, { preview: richPreview })
  const more = { agent: 'secret', message: 'secret', accepts: { editedArgs: true } }
  await ask(command('a', `rm secret && ${'secret'.repeat(99)}`, more))
  send.mockRejectedValueOnce(new Error('down'))
  const steps = [
    ...[/more characters/, /Show less/, /^~?More/, /^~?Edit:/, /Edit as JSON/, /Cancel/].map(
      (name) => () => fireEvent.click(screen.getByRole('button', { name })),
    ),
    () => fireEvent.click(choice('a', 'deny_once')),
    () => fireEvent.click(choice('a', 'allow_session')),
    () => run.settle({ approvalId: 'a', status: 'allowed', execution: 'running' }),
    () => run.settle({ approvalId: 'a', status: 'allowed', execution: 'failed' }),
  ]
  for (const step of steps) {
    translatePage(container)
    const translated = [...container.querySelectorAll('font')].map((font) => font.textContent)
    expect(translated.join()).not.toContain('secret')
    await act(async () => step())
  }
  expect(container).toHaveTextContent(/Allowed by you.*The tool failed/)
  expect(container).not.toHaveTextContent(/running|Waiting|could not be shown/i)
})
