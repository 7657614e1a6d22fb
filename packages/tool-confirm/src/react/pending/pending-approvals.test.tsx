import { act, fireEvent, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import type { ReactNode } from 'react'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import {
  PendingApprovals,
  ToolConfirmationControls,
  useApproval,
  useConfirmationStore,
} from '../../index.ts'
import { useChatOnPage } from './chats-on-page.ts'

const card = <ToolConfirmationControls scope={scope} approvalId="a" />
const page = (host?: ReactNode) => (
  <>
    {host}
    <PendingApprovals />
  </>
)
const drawn = () => document.querySelectorAll('[data-tool-confirm="pending"] [data-approval-id]')
const nextCheck = () => act(() => void vi.advanceTimersByTime(250))
const holdChecks = () => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })

afterEach(() => vi.useRealTimers())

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
  holdChecks()
  const { ask, show } = setUp(page(host(true)))
  await ask(command('a'))
  expect(drawn()).toHaveLength(1)
  show(page(host(false)))
  nextCheck()
  expect(drawn()).toHaveLength(0)
  show(page(host(true)))
  nextCheck()
  expect(drawn()).toHaveLength(1)
})

test('lets a card fade in, and takes over if it stays transparent', async () => {
  holdChecks()
  await setUp(page(<div style={{ opacity: 0 }}>{card}</div>)).ask(command('a'))
  expect(drawn()).toHaveLength(0)
  nextCheck()
  expect(drawn()).toHaveLength(1)
})

test('warns for as long as a Stop has not reached the server', () => {
  const { store } = setUp(page())
  act(() => store.stops.doubt('stop', true))
  expect(screen.getByRole('alert')).toHaveTextContent('the agent may still be working')
  act(() => store.stops.doubt('stop', false))
  expect(screen.queryByRole('alert')).toBeNull()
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

describe('the record of a call that had no card', () => {
  function Chat({ turn = 1, children = null }: { turn?: number; children?: ReactNode }) {
    useChatOnPage(useConfirmationStore(), { session: 'chat', turn })
    return page(<form aria-label="Composer">{children}</form>)
  }
  async function answered() {
    const kit = setUp(<Chat />)
    await kit.ask(command('a'))
    await user.click(choice('a', 'allow_once'))
    expect(drawn()).toHaveLength(1)
    return kit
  }

  test('goes when its card mounts, or is unfolded', async () => {
    holdChecks()
    const { show } = await answered()
    const host = (hidden: boolean) => (
      <Chat>
        <div hidden={hidden}>{card}</div>
      </Chat>
    )
    show(host(true))
    expect(drawn()).toHaveLength(1)
    show(host(false))
    nextCheck()
    expect(drawn()).toHaveLength(0)
    expect(screen.getAllByText('Allowed by you')).toHaveLength(1)
  })

  test('goes when a chat hook sends a message', async () => {
    ;(await answered()).show(<Chat turn={2} />)
    expect(drawn()).toHaveLength(0)
  })

  test('goes when a form is sent', async () => {
    await answered()
    fireEvent.submit(screen.getByRole('form'))
    expect(drawn()).toHaveLength(0)
  })
})

describe('with one store for many chats', () => {
  function Chat({ session }: { session: string }) {
    useChatOnPage(useConfirmationStore(), { session })
    return null
  }

  test('session draws and counts one chat’s calls', async () => {
    const { ask, show } = setUp(<PendingApprovals session="other" />)
    await ask(command('a'))
    expect(screen.queryByRole('button')).toBeNull()
    show(<PendingApprovals session="chat" />)
    expect(drawn()).toHaveLength(1)
  })

  test('a chat that has left the page takes its calls along, and brings them back', async () => {
    const open = (id: string) => page(<Chat key={id} session={id} />)
    const { ask, show, sent } = setUp(open('chat'))
    await ask(command('a'))
    show(open('other'))
    expect(document.querySelector('[data-tool-confirm="pending"]')).toBeEmptyDOMElement()
    show(open('chat'))
    await user.click(choice('a', 'allow_once'))
    expect(sent()).toEqual(['a allow_once'])
  })
})
