import { act, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { afterEach, describe, expect, test, vi } from 'vitest'
import {
  button,
  choice,
  command,
  openEditor,
  panel,
  scope,
  setUp,
} from '../../../test/react-kit.tsx'
import { richPreview, ToolCard } from '../../cards/index.ts'
import { Refusal } from '../../core/index.ts'
import { RevokeProvider, ToolConfirmationControls } from '../../index.ts'

afterEach(() => vi.useRealTimers())

const controls = (id) => <ToolConfirmationControls key={id} scope={scope} approvalId={id} />
const part = { type: 'tool', toolCallId: 'c', state: 'started', ...command('a', 'ls') } as const
const card = <ToolCard scope={scope} part={part} />

describe('what a card claims', () => {
  test.each([
    [{ status: 'cancelled' }, 'Cancelled', 'Cancelled. The tool did not run.'],
    [
      { status: 'expired', confirmed: false },
      'Expired',
      'Expired on this page. The server has not confirmed it.',
    ],
    [
      { status: 'allowed', confirmed: false },
      'Outcome unknown',
      'Not confirmed. The tool may have run.',
    ],
    [{ status: 'allowed', execution: 'running' }, 'Running', 'AllowedThe tool is running.'],
    [{ status: 'allowed', execution: 'done' }, 'Done', 'AllowedThe tool ran.'],
    [{ status: 'allowed', execution: 'failed' }, 'Failed', 'AllowedThe tool failed.'],
    [{ status: 'allowed', execution: 'not-run' }, 'Not run', 'AllowedThe tool did not run.'],
  ] as const)('%o', async (outcome, state, record) => {
    const { ask, container } = setUp(card)
    await ask(command('a', 'ls', { outcome }))
    expect(container.textContent).toBe(`Terminal${state}ls${record}`)
  })

  test.each(['started', 'interrupted'] as const)(
    'a delegated call is only allowed: %s',
    async (state) => {
      const { ask, container } = setUp(
        <ToolCard scope={scope} part={{ ...part, state, delegated: true }} />,
      )
      await ask(command('a', 'ls', { outcome: { status: 'allowed' } }))
      expect(container.textContent).toBe('TerminalAllowedlsAllowed')
    },
  )

  test('Stop claims nothing about the tool, until the server’s word corrects it', async () => {
    const { ask, run, container } = setUp(card)
    await ask(command('a'))
    act(() => run.close('cancelled'))
    expect(container.innerHTML).not.toMatch(/not run/i)
    act(() => run.settle({ approvalId: 'a', status: 'allowed', execution: 'done' }))
    expect(container).toHaveTextContent('The tool ran.')
  })
})

describe('a refusal', () => {
  test('gives its cause once, asks for no new try, and clears when the person moves on', async () => {
    const { ask, send } = setUp(controls('a'), { preview: richPreview })
    send.mockRejectedValueOnce(new Refusal('The path is outside the project.'))
    await ask(command('a', 'ls', { accepts: { editedArgs: true } }))
    await user.click(button(/^More/))
    await openEditor()
    await user.click(button('Allow with these changes'))
    expect(screen.getByRole('alert').textContent).toBe(
      'Your answer was refused. The path is outside the project.',
    )
    await user.click(button('Cancel'))
    expect(screen.queryByRole('alert')).toBeNull()
  })

  test.each([true, false])('offers Retry only if that can help: %s', async (retryable) => {
    const { ask, send } = setUp([controls('a'), controls('b')])
    send.mockRejectedValueOnce(new Refusal('No.', { retryable }))
    await ask(command('a'), command('b'))
    for (const id of 'ab') await user.click(choice(id, 'allow_once'))
    expect(/try again/i.test(screen.getByRole('alert').textContent)).toBe(retryable)
    expect(!!screen.queryByRole('button', { name: 'Retry' })).toBe(retryable)
  })
})

test('the countdown is right within a second of waking', async () => {
  vi.useFakeTimers()
  await setUp(controls('a')).ask(command('a', 'ls', { expiresInMs: 600_000 }))
  vi.setSystemTime(Date.now() + 579_000)
  act(() => void vi.advanceTimersByTime(1000))
  expect(screen.getByRole('timer')).toHaveTextContent('20 s')
})

describe('Always allow', () => {
  const covers = () => panel('a').querySelector('[data-part="covers"]')

  test('says part by part what it covers', async () => {
    await setUp(controls('a')).ask(command('a', 'cd /shop && git log -3 | head && rm a.txt'))
    const items = [...covers().querySelectorAll('li')].map(({ textContent }) => textContent)
    expect(covers()).toHaveTextContent(/^Always allow covers each of these in this chat\./)
    expect(items).toEqual(
      expect.arrayContaining([
        'changing to “/shop”',
        '“git log …” in “/shop”',
        'exactly “rm a.txt” in “/shop”',
        expect.stringContaining('not on secrets such as .env'),
      ]),
    )
  })

  test.each([
    [
      'send_email',
      { to: 'a', subject: 'Your invoice', body: 'Dear Ana', sendAt: 5 },
      'covers any “Subject” and “Body” (no links) with the same “To” and “Send at” in this chat.',
    ],
    ['refund', { amount: 5 }, 'covers only calls with the same arguments in this chat.'],
    [
      'get_page',
      { method: 'text', link: 'https://a.test/b' },
      'any get_page call that only reads (no secrets) at the same site with the same “Method”',
    ],
    ['terminal', { command: 'cat .env' }, 'This call may read a secret'],
    ['read_file', { path: '.env' }, 'This call may read a secret'],
  ])('says what is pinned and what is free in %s %j', async (toolName, args, text) => {
    await setUp(controls('a')).ask(command('a', '', { toolName, args }))
    expect(covers()).toHaveTextContent(text)
  })

  test('goes by the parts, where a command is spelt like its tool', async () => {
    await setUp(controls('a')).ask(command('a', 'terminal'))
    expect(covers()).not.toHaveTextContent('every terminal call')
  })

  test('says why it is missing, and names the pattern that asks', async () => {
    const { ask } = setUp([controls('a'), controls('b')])
    const choices = [{ id: 'allow_once', effect: 'allow' } as const]
    await ask(command('a', 'rm $FILE'))
    await ask(command('b', 'git push', { choices, alwaysAsks: 'policy', pattern: 'git push *' }))
    expect(covers()).toHaveTextContent('Always allow is not offered: a variable or a substitution')
    expect(panel('b')).toHaveTextContent(/Policy: git push \*.*asks about this call every time/)
  })

  test('never rewords an agent’s own option', async () => {
    const choices = [
      { id: 'x', effect: 'allow', remember: 'always', label: 'For this session' } as const,
    ]
    await setUp(controls('a')).ask(command('a', 'ls', { choices }))
    expect(covers()).toBeNull()
    await user.click(choice('a', 'x'))
    expect(panel('a')).toHaveTextContent('Allowed by you“For this session”')
  })
})

test('a block’s record says that it blocks', async () => {
  await setUp(controls('a')).ask(command('a'))
  await user.click(button(/^More/))
  await user.click(choice('a', 'deny_session'))
  expect(panel('a')).toHaveTextContent('Denied by youBlocks every terminal call')
})

test('a record names the pattern that decided, once', async () => {
  const reason = 'The server\'s policy denies calls that match "rm *".'
  const outcome = { status: 'denied', by: 'policy', pattern: 'rm *', reason } as const
  await setUp(controls('a')).ask(command('a', 'rm a', { outcome }))
  expect(panel('a')).toHaveTextContent(/Denied by policyPolicy: rm \*$/)
})

test('a server’s rule that was revoked elsewhere reads as revoked', async () => {
  const outcome = { status: 'allowed', by: 'rule', rule: { id: 'r', covers: 'ls' } } as const
  const { ask, run } = setUp(
    <RevokeProvider onRevokeRule={vi.fn()}>{controls('a')}</RevokeProvider>,
  )
  await ask(command('a', 'ls', { outcome }))
  act(() => run.settle({ approvalId: 'a', ...outcome, rule: { ...outcome.rule, revoked: true } }))
  expect(screen.getByText('Revoked')).toBeVisible()
  expect(screen.queryByRole('button', { name: /^Revoke/ })).toBeNull()
})
