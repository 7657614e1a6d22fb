import { act, screen, waitFor, within } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { describe, expect, test, vi } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { memoryStorage } from '../../../test/store-helpers.ts'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationControls,
  useApproval,
  withToolConfirmation,
} from '../../index.ts'

const controls = (id: string) => <ToolConfirmationControls key={id} scope={scope} approvalId={id} />
const a = controls('a')

describe('wrapping', () => {
  test('leaves an ungated card untouched, and never remounts it', async () => {
    const { container, ask, store } = setUp(
      <ToolConfirmationControls scope={scope} toolCallId="call_0">
        <p>card</p>
      </ToolConfirmationControls>,
    )
    const card = screen.getByText('card')
    expect(container.innerHTML).toBe('<p>card</p>')
    await ask(command('a', 'ls', { toolCallId: 'call_0' }))
    expect(panel('a')).toHaveAttribute('data-status', 'pending')
    act(() => store.dropScope(scope))
    expect([...container.children]).toEqual([card])
  })

  test('tells two uses of one tool call id apart', async () => {
    const Card = withToolConfirmation(({ name }: { name: string }) => <p>{name}</p>)
    const { ask } = setUp(
      [0, 1].map((n) => (
        <Card key={n} name={`use ${n}`} scope={scope} toolCallId="c" occurrence={n} />
      )),
    )
    await ask(command('b', 'ls', { toolCallId: 'c', occurrence: 1 }))
    expect(screen.getByRole('group').previousSibling).toHaveTextContent('use 1')
  })

  test('keeps the buttons and shows the arguments when the card throws', async () => {
    const silence = vi.spyOn(console, 'error').mockImplementation(() => {})
    const Card = ({ broken }: { broken: boolean }) => (broken ? JSON.parse('{') : 'mended')
    const ui = (broken: boolean) => (
      <ToolConfirmationControls scope={scope} approvalId="a" showPreview={false}>
        <Card broken={broken} />
      </ToolConfirmationControls>
    )
    const { ask, show, container } = setUp(ui(true))
    await ask(command('a', 'make clean'))
    expect(screen.getByText('make clean')).toBeVisible()
    expect(choice('a', 'allow_once')).toBeVisible()
    show(ui(false))
    expect(container).toHaveTextContent('mended')
    silence.mockRestore()
  })

  test('keeps the very same buttons under a card that throws on each render', async () => {
    const silence = vi.spyOn(console, 'error').mockImplementation(() => {})
    const Card = ({ text }: { text: string }) => JSON.parse(text)
    const ui = (text: string) => (
      <ToolConfirmationControls scope={scope} approvalId="a" showPreview={false}>
        <Card text={text} />
      </ToolConfirmationControls>
    )
    const { ask, show } = setUp(ui('"fine"'))
    await ask(command('a', 'make clean'))
    const allow = choice('a', 'allow_once')
    allow.focus()
    for (const text of ['{', '{{', '{{{']) {
      show(ui(text))
      expect(screen.getByText('make clean')).toBeVisible()
      expect(allow).toHaveFocus()
    }
    show(ui('"mended"'))
    expect(screen.queryByText('make clean')).toBeNull()
    expect(choice('a', 'allow_once')).toBe(allow)
    silence.mockRestore()
  })

  test('keeps the buttons and shows plain fields when a slot throws', async () => {
    const silence = vi.spyOn(console, 'error').mockImplementation(() => {})
    const slots = {
      Arguments: () => JSON.parse('{'),
      Editor: ({ editing }: { editing: boolean }) => (editing ? JSON.parse('{') : null),
    }
    const { ask, store, sent } = setUp(a, { slots })
    await ask(command('a', 'make clean', { accepts: { editedArgs: true } }))
    expect(screen.getByText('make clean')).toBeVisible()
    act(() => store.drafts.set({ scope, approvalId: 'a' }, { editing: true }))
    await user.click(choice('a', 'allow_once'))
    expect(sent()).toEqual(['a allow_once'])
    silence.mockRestore()
  })

  test('useApproval answers for a call found by its tool call id', async () => {
    function Own() {
      const { approval, decide } = useApproval({ scope, toolCallId: 'c' })
      return <button onClick={() => void decide('deny_once')}>{approval?.status}</button>
    }
    const { ask, sent } = setUp(<Own />)
    await ask(command('a', 'ls', { toolCallId: 'c' }))
    await user.click(button('pending'))
    expect(sent()).toEqual(['a deny_once'])
    expect(button('denied')).toBeVisible()
  })
})

describe('answering', () => {
  test('keeps the buttons until the server confirms, sends once, then focuses the record', async () => {
    const { ask, send, sent } = setUp(a)
    let confirm = () => {}
    send.mockReturnValue(new Promise((resolve) => (confirm = resolve)))
    await ask(command('a'))
    await user.dblClick(choice('a', 'allow_once'))
    await user.click(choice('a', 'deny_once'))
    expect(panel('a')).toHaveAttribute('data-status', 'sending')
    await act(async () => confirm())
    expect(sent()).toEqual(['a allow_once'])
    expect(panel('a')).toHaveTextContent('Allowed by you')
    expect(panel('a')).toHaveFocus()
    expect(choice('a', 'allow_once')).toBeNull()
  })

  test('shows a failed send, and lets another answer through', async () => {
    const { ask, send, store } = setUp(a)
    send.mockRejectedValueOnce(new Error('HTTP 500'))
    await ask(command('a'))
    await user.click(choice('a', 'allow_session'))
    expect(screen.getByRole('alert')).toHaveTextContent(/Try again.*HTTP 500/)
    await user.click(choice('a', 'deny_once'))
    expect(panel('a')).toHaveTextContent('Denied by you')
    expect(store.rules.list()).toEqual([])
  })

  test('reports the server’s word, not the click', async () => {
    const { ask, send } = setUp(a)
    send.mockResolvedValue([{ approvalId: 'a', status: 'denied', by: 'policy' }])
    await ask(command('a'))
    await user.click(choice('a', 'allow_once'))
    expect(panel('a')).toHaveTextContent('Denied by policy')
  })

  test('never says that an unknown call did not run', async () => {
    await setUp(a).ask(command('a', 'ls', { outcome: { status: 'unknown' } }))
    expect(panel('a')).toHaveTextContent('may have run')
    expect(panel('a')).not.toHaveTextContent('did not run')
  })

  test('sends a reason with a denial only', async () => {
    const { ask, send } = setUp([a, controls('b')])
    for (const [id, choiceId] of [
      ['a', 'deny_session'],
      ['b', 'allow_once'],
    ] as const) {
      await ask(command(id, 'ls', { toolName: id, accepts: { reason: true } }))
      await user.click(button(/^More/))
      await user.type(screen.getByRole('textbox'), 'Not{Enter}now')
      await user.click(choice(id, choiceId))
    }
    expect(send.mock.calls.map(([[answer]]) => answer!.reason)).toEqual(['Not\nnow', undefined])
  })

  test.each([
    [command('a', 'git log -n 3'), 'covers “git log …” in this chat'],
    [command('a', 'rm notes.txt'), 'covers only this command in this chat'],
    [command('a', '', { args: '{"command":"rm a"}' }), 'covers only this command in this chat'],
    [command('a', '', { toolName: 'search', args: {} }), 'covers every search call in this chat'],
  ])('says what Always allow covers: %#', async (request, text) => {
    await setUp(a).ask(request)
    expect(panel('a')).toHaveTextContent(text)
  })

  test('offers each of a protocol’s choices once, whatever kinds are missing or repeated', async () => {
    const { ask, sent } = setUp(a)
    const choices = [
      { id: 'x', effect: 'allow', remember: 'always' },
      { id: 'y', effect: 'allow', remember: 'always', label: 'Bypass' },
      { id: 'z', effect: 'deny', remember: 'always' },
    ] as const
    await ask({
      approvalId: 'a',
      toolName: '',
      args: null,
      message: 'Proceed?',
      choices: [...choices],
    })
    const names = () => screen.getAllByRole('button').map((one) => one.textContent)
    expect(screen.getByText('Proceed?')).toBeVisible()
    expect(names()).toEqual(['Always allow', 'Block in every chat', 'More'])
    await user.click(button(/^More/))
    await user.click(button('Bypass: Proceed?'))
    expect(sent()).toEqual(['a y'])
  })

  test('keeps the buttons when a choice has a lifetime that it does not know', async () => {
    const { ask, sent } = setUp(a)
    const choices = [
      { id: 'yes', effect: 'allow', remember: false },
      { id: 'keep', effect: 'allow', remember: 'forever' },
    ]
    await ask(command('a', 'ls', { choices: choices as never }))
    await user.click(button('Allow: terminal ls'))
    expect(sent()).toEqual(['a yes'])
  })

  test('a half-answered batch says what it waits for, and can be undone', async () => {
    const { ask, sent } = setUp([a, controls('b')])
    await ask(command('a'), command('b'))
    await user.click(choice('a', 'allow_once'))
    expect(panel('a')).toHaveTextContent('Waiting for 1 more answer')
    await user.click(button(/^Undo/))
    expect(panel('a')).toHaveAttribute('data-status', 'pending')
    expect(panel('a')).toHaveFocus()
    expect(sent()).toEqual([])
  })

  test('a failed batch has one Retry, and its answers can be changed', async () => {
    const { ask, send, sent } = setUp([a, controls('b')])
    send.mockRejectedValueOnce(new Error('down')).mockRejectedValueOnce(new Error('down'))
    await ask(command('a'), command('b'))
    await user.click(choice('a', 'allow_once'))
    await user.click(choice('b', 'allow_once'))
    expect(screen.getByRole('alert')).toHaveTextContent('down')
    await user.click(choice('b', 'deny_once'))
    await user.click(button('Retry'))
    expect(sent().slice(4)).toEqual(['a allow_once', 'b deny_once'])
    expect(panel('b')).toHaveAttribute('data-status', 'denied')
  })

  test('two failed batches each have a Retry, which passes on when its member ends', async () => {
    const { ask, run, send, sent, store } = setUp(['a', 'b', 'c', 'd'].map(controls))
    send.mockRejectedValueOnce(new Error('down')).mockRejectedValueOnce(new Error('down'))
    await ask(command('a'), command('b'))
    await ask(command('c'), command('d'))
    for (const id of 'abcd') await user.click(choice(id, 'allow_once'))
    expect(store.list().map(({ showsRetry }) => showsRetry)).toEqual([true, false, true, false])
    expect(screen.getAllByRole('button', { name: 'Retry' })).toHaveLength(2)
    act(() => run.settle({ approvalId: 'c', status: 'expired' }))
    await user.click(within(panel('d')).getByRole('button', { name: 'Retry' }))
    expect(sent().slice(4)).toEqual(['d allow_once'])
  })
})

describe('attention', () => {
  test('takes no focus, names the call once, and gives each button its own name', async () => {
    const { ask } = setUp([<input key="composer" />, a, controls('b')])
    await user.type(screen.getByRole('textbox'), 'dra')
    await ask(command('a', 'ls'))
    const announcement = await screen.findByText('Waiting for approval: terminal ls')
    expect(announcement).toHaveAttribute('aria-live', 'polite')
    await ask(command('b', 'pwd'))
    await user.keyboard('ft {Enter}')
    expect(screen.getByRole('textbox')).toHaveValue('draft ')
    expect(button('Allow: terminal ls')).not.toBe(button('Allow: terminal pwd'))
  })

  test('spells hidden characters out for a screen reader, with the warning', async () => {
    const choices = [{ id: 'yes', effect: 'allow', label: 'O\u200bK' } as const]
    await setUp(a).ask(command('a', 'ls \u202etxt\u001b', { choices }))
    const name =
      'This call has hidden characters. Check each U+ mark. terminal ls <U+202E>txt<U+001B>'
    expect(await screen.findByText(`Waiting for approval: ${name}`)).toHaveAttribute('aria-live')
    expect(panel('a')).toHaveAccessibleName(`Waiting for approval: ${name}`)
    expect(choice('a', 'yes')).toHaveAccessibleName(`O<U+200B>K: ${name}`)
  })

  test('warns in a name that is cut short of the hidden character', async () => {
    await setUp(a).ask(command('a', `${'x'.repeat(500)}\u202e`))
    expect(choice('a', 'allow_once')).toHaveAccessibleName(/hidden characters.*x…$/)
  })

  test('takes the announcement out of the page once its call is decided', async () => {
    await setUp(a).ask(command('a', 'ls'))
    const region = await screen.findByText('Waiting for approval: terminal ls')
    await user.click(choice('a', 'deny_once'))
    await waitFor(() => expect(region).toBeEmptyDOMElement())
  })

  test('leaves focus alone when a call ends while the person is elsewhere', async () => {
    const { ask, run } = setUp([<input key="composer" />, a])
    await ask(command('a'))
    await user.click(screen.getByRole('textbox'))
    act(() => run.close('cancelled'))
    expect(screen.getByRole('textbox')).toHaveFocus()
  })

  test('counts down only in the last minute', async () => {
    vi.useFakeTimers()
    await setUp(a).ask(command('a', 'ls', { expiresInMs: 90_000 }))
    expect(screen.queryByRole('timer')).toBeNull()
    act(() => void vi.advanceTimersByTime(30_000))
    expect(screen.getByRole('timer')).toHaveTextContent('60 s')
    act(() => void vi.advanceTimersByTime(60_000))
    expect(panel('a')).toHaveTextContent('Expired')
    vi.useRealTimers()
  })
})

test.each([
  ['a store without storage', {}, {}, true],
  ['a store with storage', { storage: memoryStorage(), user: 'ana' }, {}, false],
  ['a server', {}, { choices: [{ id: 'a', effect: 'allow', remember: 'session' }] }, false],
] as const)('says whether a reload ends the rule of %s', async (_keeper, options, more, ends) => {
  const store = createConfirmationStore(options)
  void store.openRun({ scope, session: 'chat' }).ask([command('a', 'ls', more)], async () => {})
  const { container } = setUp(<PendingApprovals />, { store })
  expect(container).toHaveTextContent('in this chat.')
  expect(container.textContent.includes('Reloading the page ends that.')).toBe(ends)
})
