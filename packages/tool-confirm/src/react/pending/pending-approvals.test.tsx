import { act, screen, waitFor } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import type { ReactNode } from 'react'
import { expect, test } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { PendingApprovals, ToolConfirmationControls, useApproval } from '../../index.ts'

const card = <ToolConfirmationControls scope={scope} approvalId="a" />
const page = (host?: ReactNode) => (
  <>
    {host}
    <PendingApprovals />
  </>
)
const drawn = () => document.querySelectorAll('[data-tool-confirm="pending"] [data-approval-id]')

test('draws a call with no card, and keeps its record until it is dismissed', async () => {
  const { ask, sent } = setUp(page())
  await ask(command('a'), command('b'))
  expect(screen.getByText('2 waiting for approval')).toBeVisible()
  await user.click(choice('b', 'deny_once'))
  await user.click(choice('a', 'allow_once'))
  expect(sent()).toEqual(['a allow_once', 'b deny_once'])
  expect(panel('a')).toHaveFocus()
  await user.click(button('Dismiss'))
  expect(document.activeElement).toHaveAttribute('data-tool-confirm', 'pending')
  expect(document.activeElement).toBeEmptyDOMElement()
})

test('jumps to a mounted card, and takes over when it unmounts', async () => {
  const { ask, show } = setUp(page(card))
  await ask(command('a'))
  expect(drawn()).toHaveLength(0)
  await user.click(button('Review'))
  expect(panel('a')).toHaveFocus()
  show(page())
  expect(drawn()).toHaveLength(1)
  show(page(card))
  expect(drawn()).toHaveLength(0)
})

test.each<[string, (hide: boolean) => ReactNode]>([
  ['hidden', (hide) => <div hidden={hide}>{card}</div>],
  ['visibility', (hide) => <div style={{ visibility: hide ? 'hidden' : 'visible' }}>{card}</div>],
  ['details', (hide) => <details open={!hide}>{card}</details>],
])('takes over while the host folds a card away: %s', async (_how, host) => {
  const { ask, show } = setUp(page(host(true)))
  await ask(command('a'))
  expect(drawn()).toHaveLength(1)
  show(page(host(false)))
  await waitFor(() => expect(drawn()).toHaveLength(0))
  show(page(host(true)))
  await waitFor(() => expect(drawn()).toHaveLength(1))
})

test('counts headless controls as a card only once their ref is attached', async () => {
  function Own({ attached }: { attached: boolean }) {
    const { ref } = useApproval({ scope, approvalId: 'a' })
    return <div ref={attached ? ref : undefined} />
  }
  const { ask, show } = setUp(page(<Own attached={false} />))
  await ask(command('a'))
  expect(drawn()).toHaveLength(1)
  show(page(<Own attached />))
  expect(drawn()).toHaveLength(0)
})

test('finds calls that waited before it mounted, reaches all of many, and forgets dropped ones', async () => {
  const { ask, show, store } = setUp(null)
  await ask(...Array.from({ length: 52 }, (_, n) => command(`call-${n}`)))
  show(page())
  expect(drawn()).toHaveLength(50)
  await user.click(screen.getByText('Show more (2 not shown)'))
  expect(drawn()).toHaveLength(52)
  act(() => store.dropScope(scope))
  expect(document.querySelector('[data-tool-confirm="pending"]')).toBeEmptyDOMElement()
})
