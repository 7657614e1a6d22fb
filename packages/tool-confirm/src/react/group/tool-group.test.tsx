import { act, screen, waitFor } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { ToolConfirmationControls, ToolGroup, useToolGroup } from '../../index.ts'

const calls = ['a', 'b', 'c'].map((approvalId) => ({ approvalId }))
const group = (drawn = calls) => (
  <ToolGroup scope={scope} calls={calls}>
    <p>members</p>
    {drawn.map((call) => (
      <ToolConfirmationControls key={call.approvalId} scope={scope} {...call} />
    ))}
  </ToolGroup>
)

test('opens for a waiting call, stays open, and then hands control back', async () => {
  const { ask } = setUp(group())
  expect(screen.getByText('members')).not.toBeVisible()
  await ask(command('a'))
  await user.click(button('3 tool calls'))
  await user.click(choice('a', 'allow_once'))
  expect(panel('a')).toBeVisible()
  await user.click(button('3 tool calls'))
  expect(panel('a')).not.toBeVisible()
  await ask(command('b'))
  expect(panel('b')).toBeVisible()
})

test('Allow all leaves out a call that came after the last render', async () => {
  const { ask, run, send, sent } = setUp(group())
  await ask(command('a'))
  await ask(command('b'))
  const all = button('Allow all')
  all.focus()
  await act(async () => {
    void run.ask([command('c')], send)
    all.click()
  })
  expect(sent()).toEqual(['a allow_once', 'b allow_once'])
  expect(screen.getByRole('group', { name: '3 tool calls' })).toHaveFocus()
})

test('Allow all is guarded again when one waiting call takes the place of another', async () => {
  const { ask, run, send } = setUp(group(), { armDelayMs: 20 })
  await ask(command('a'))
  await ask(command('b'))
  const row = button('Allow all').parentElement
  await waitFor(() => expect(row).not.toHaveAttribute('data-arming'))
  act(() => {
    run.settle({ approvalId: 'a', status: 'expired' })
    void run.ask([command('c')], send)
  })
  expect(row).toHaveAttribute('data-arming')
})

test('Allow all leaves out a call that is drawn nowhere', async () => {
  const { ask, sent } = setUp(group(calls.slice(0, 2)))
  for (const id of ['a', 'b', 'c']) await ask(command(id))
  await user.click(button('Allow all'))
  expect(sent()).toEqual(['a allow_once', 'b allow_once'])
})

test.each([
  ['Deny all', 'allow_once', ['a deny_once', 'b deny_once']],
  ['Allow all', 'deny_once', ['a allow_once', 'b deny_once']],
])('%s after a staged %s errs toward denying', async (all, staged, expected) => {
  const { ask, sent } = setUp(group())
  await ask(command('a'), command('b'))
  await user.click(choice('b', staged))
  await user.click(button(all))
  expect(sent()).toEqual(expected)
})

test('useToolGroup opens a host’s own group, for its own scope only', async () => {
  function Own() {
    const { open, waiting } = useToolGroup({ scope, calls: [{ toolCallId: 'call_0' }] })
    return `${open} ${waiting}`
  }
  const { ask, store, send, container } = setUp(<Own />)
  const request = command('a', 'ls', { toolCallId: 'call_0' })
  await act(async () => void store.openRun({ scope: 'other' }).ask([request], send))
  expect(container).toHaveTextContent('false 0')
  await ask(request)
  expect(container).toHaveTextContent('true 1')
})
