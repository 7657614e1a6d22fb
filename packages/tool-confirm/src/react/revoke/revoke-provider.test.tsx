import { act, fireEvent, render, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { memoryStorage } from '../../../test/store-helpers.ts'
import {
  createConfirmationStore,
  PendingApprovals,
  RevokeProvider,
  ToolConfirmationControls,
  ToolConfirmationProvider,
} from '../../index.ts'

const cards = ['a', 'b', 'c'].map((id) => (
  <ToolConfirmationControls key={id} scope={scope} approvalId={id} />
))
const revocable = (onRevokeRule?: (id: string) => Promise<void>) => (
  <RevokeProvider onRevokeRule={onRevokeRule}>{cards}</RevokeProvider>
)
const byRule = command('a', 'ls', {
  outcome: { status: 'allowed', by: 'rule', rule: { id: 'r', covers: 'git log …' } },
})

test('without it, a local rule is revoked from its record', async () => {
  const { ask, store } = setUp(cards)
  await ask(command('a'))
  await user.click(choice('a', 'allow_session'))
  await user.click(button('Revoke: git log …'))
  expect(store.rules.list()).toEqual([])
})

test('without it, a record names a server’s rule and has no button', async () => {
  await setUp(cards).ask(byRule)
  expect(panel('a')).toHaveTextContent('Rule: git log …')
  expect(screen.queryByRole('button', { name: /^Revoke/ })).toBeNull()
})

test('revokes a local rule, after which the next call asks', async () => {
  const { ask } = setUp(revocable())
  await ask(command('a'))
  await user.click(choice('a', 'allow_session'))
  await ask(command('b'))
  await screen.findByText('Allowed by a rule')
  expect(panel('b')).toHaveTextContent('Allowed by a ruleRule: git log …')
  await user.click(screen.getAllByRole('button', { name: /^Revoke/ })[1]!)
  expect(screen.getAllByText('Revoked')).toHaveLength(2)
  expect(panel('b')).toHaveFocus()
  await ask(command('c'))
  expect(panel('c')).toHaveAttribute('data-status', 'pending')
})

test('revokes a server’s rule, only with onRevokeRule and only once it succeeds', async () => {
  const onRevokeRule = vi.fn(async () => {}).mockRejectedValueOnce(new Error('offline'))
  const { ask, show } = setUp(revocable())
  await ask(byRule)
  expect(screen.queryByRole('button', { name: /^Revoke/ })).toBeNull()
  show(revocable(onRevokeRule))
  await user.click(button(/^Revoke/))
  expect(screen.getByRole('alert')).toHaveTextContent('Not revoked. offline')
  expect(screen.queryByText('Revoked')).toBeNull()
  await user.click(button(/^Revoke/))
  expect(screen.getByText('Revoked')).toBeVisible()
  expect(onRevokeRule).toHaveBeenLastCalledWith('r')
})

test('drops one record’s error once another has revoked the rule', async () => {
  const onRevokeRule = vi.fn(async () => {}).mockRejectedValueOnce(new Error('offline'))
  await setUp(revocable(onRevokeRule)).ask(byRule, { ...byRule, approvalId: 'b' })
  for (const revoke of screen.getAllByRole('button')) await user.click(revoke)
  expect(screen.getAllByText('Revoked')).toHaveLength(2)
  expect(screen.queryByRole('alert')).toBeNull()
})

test('calls the latest onRevokeRule, and takes its labels from the outer provider', async () => {
  const [stale, latest] = [vi.fn(async () => {}), vi.fn(async () => {})]
  const { ask, show } = setUp(revocable(stale), { labels: { revoke: 'Annuler' } })
  await ask(byRule)
  show(revocable(latest))
  await user.click(button('Annuler: git log …'))
  expect([stale.mock.calls, latest.mock.calls]).toEqual([[], [['r']]])
})

test('its cards count as drawn for a PendingApprovals outside it', async () => {
  await setUp(
    <>
      {revocable()}
      <PendingApprovals />
    </>,
  ).ask(command('a'))
  expect(screen.getAllByRole('button', { name: /^Allow:/ })).toHaveLength(1)
})

test('a stored rule that another tab revokes reads as revoked', async () => {
  const options = { storage: memoryStorage(), user: 'u' }
  const store = createConfirmationStore(options)
  render(<ToolConfirmationProvider store={store}>{cards}</ToolConfirmationProvider>)
  await act(async () => {
    void store.openRun({ scope, session: 'chat' }).ask([command('a')], async () => {})
    await store.decide({ scope, approvalId: 'a' }, 'allow_always')
  })
  createConfirmationStore(options).rules.revoke(store.rules.list()[0]!.id)
  fireEvent(window, new StorageEvent('storage'))
  expect(screen.getByText('Revoked')).toBeVisible()
  expect(screen.queryByRole('button', { name: /^Revoke/ })).toBeNull()
})
