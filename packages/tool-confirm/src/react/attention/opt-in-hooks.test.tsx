import { act, fireEvent, waitFor, within } from '@testing-library/react'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { ToolConfirmationControls, useApprovalShortcuts, useWaitingAlert } from '../../index.ts'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

describe('useApprovalShortcuts', () => {
  function Chat() {
    useApprovalShortcuts()
    return ['hidden', 'a', 'b'].map((id) => (
      <div key={id} hidden={id === 'hidden'}>
        <ToolConfirmationControls scope={scope} approvalId={id} />
      </div>
    ))
  }
  const press = (init?: KeyboardEventInit) =>
    act(async () =>
      fireEvent.keyDown(document.body, { code: 'Enter', ctrlKey: true, shiftKey: true, ...init }),
    )

  test('answers the focused card, or else the oldest visible one', async () => {
    const { ask, sent } = setUp(<Chat />, { armDelayMs: 0 })
    for (const id of ['hidden', 'a', 'b']) await ask(command(id))
    panel('b').focus()
    await press({ code: 'Period' })
    await press()
    await press()
    expect(sent()).toEqual(['b deny_once', 'a allow_once'])
  })

  test('denies from the reason box, and never allows from it', async () => {
    const { ask, sent } = setUp(<Chat />, { armDelayMs: 0 })
    await ask(command('a', 'ls', { accepts: { reason: true } }))
    fireEvent.click(within(panel('a')).getByRole('button', { name: /^More/ }))
    within(panel('a')).getByRole('textbox').focus()
    await press()
    expect(sent()).toEqual([])
    await press({ code: 'Period' })
    expect(sent()).toEqual(['a deny_once'])
  })

  test.each([
    { repeat: true },
    { isComposing: true },
    { keyCode: 229 },
    { ctrlKey: false },
    { shiftKey: false },
  ])('ignores %o', async (init) => {
    const { ask, sent } = setUp(<Chat />, { armDelayMs: 0 })
    await ask(command('a'))
    await press(init)
    expect(sent()).toEqual([])
  })

  test('ignores a card that has only just appeared', async () => {
    const { ask, sent } = setUp(<Chat />, { armDelayMs: 3_600_000 })
    await ask(command('a'))
    await press()
    expect(sent()).toEqual([])
  })
})

describe('useWaitingAlert', () => {
  function Alert() {
    useWaitingAlert()
    return null
  }

  test('counts in the title, through a router’s change, and leaves it clean', async () => {
    document.title = 'Chat'
    const { ask, unmount } = setUp(<Alert />)
    await ask(command('a'), command('b'))
    expect(document.title).toBe('(2) Chat')
    document.title = 'Inbox'
    await waitFor(() => expect(document.title).toBe('(2) Inbox'))
    unmount()
    expect(document.title).toBe('Inbox')
  })

  test.each([
    [true, 'granted', 1],
    [false, 'granted', 0],
    [true, 'default', 0],
  ])('hidden %s and permission %s send %i notifications', async (hidden, permission, count) => {
    const open = new Set<object>()
    class FakeNotification extends EventTarget {
      static permission = permission
      self = open.add(this)
      close = () => open.delete(this)
    }
    vi.stubGlobal('Notification', FakeNotification)
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden)
    const { ask, run } = setUp(<Alert />)
    await ask(command('a'))
    await ask(command('b'))
    expect(open.size).toBe(count)
    act(() => run.close('cancelled'))
    expect(open.size).toBe(0)
  })
})
