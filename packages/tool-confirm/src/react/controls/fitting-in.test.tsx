import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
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
import {
  PendingApprovals,
  ToolConfirmationControls,
  ToolGroup,
  useApproval,
  useApprovalShortcuts,
} from '../../index.ts'
import { de } from '../../locales/index.ts'
import * as Approval from '../../parts/index.ts'

afterEach(() => vi.restoreAllMocks())

const controls = (id, props?) => (
  <ToolConfirmationControls key={id} scope={scope} approvalId={id} {...props} />
)
const buttons = () =>
  screen
    .queryAllByRole('button')
    .map(({ textContent }) => textContent)
    .filter(Boolean)
const editable = { accepts: { reason: true, editedArgs: true } }

function Group() {
  useApprovalShortcuts()
  return (
    <ToolGroup scope={scope} calls={[{ approvalId: 'a' }, { approvalId: 'b' }]}>
      {[controls('a'), controls('b')]}
    </ToolGroup>
  )
}
const shortcut = (code = 'Enter') =>
  act(async () => fireEvent.keyDown(document.body, { code, ctrlKey: true, shiftKey: true }))

describe('the inline variant', () => {
  const inline = { variant: 'inline', preview: richPreview } as const

  test('keeps the call behind Details, and ends as one line', async () => {
    await setUp(controls('a'), inline).ask(command('a', 'make clean', { agent: 'scout' }))
    expect(panel('a')).not.toHaveTextContent(/make clean|Waiting/)
    await user.click(button(/^Details/))
    expect(screen.getByText('terminal')).toBeVisible()
    await user.click(choice('a', 'allow_once'))
    expect(panel('a').textContent).toBe('Allowed by you')
  })

  test.each(['ls \u202e', 'curl https://\u0430pple.com'])(
    'opens Details on a warning: %#',
    async (text) => {
      await setUp(controls('a'), inline).ask(command('a', text))
      expect(button(/^Details/)).toHaveAttribute('aria-expanded', 'true')
    },
  )

  test('opens Details on an edit, and keeps what ran on the record', async () => {
    await setUp(controls('a'), inline).ask(command('a', 'ls', editable))
    await openEditor()
    expect(button(/^Details/)).toHaveAttribute('aria-expanded', 'true')
    fireEvent.change(screen.getByLabelText('Command'), { target: { value: 'pwd' } })
    await user.click(button('Allow with these changes'))
    expect(panel('a')).toHaveTextContent(/with edited arguments.*pwd/)
  })

  test('opens Details when the host’s card fails', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const Card = () => JSON.parse('{')
    const ui = controls('a', { variant: 'inline', showPreview: false, children: <Card /> })
    await setUp(ui).ask(command('a', 'make clean'))
    expect(screen.getByText('make clean')).toBeVisible()
  })

  test('leaves a call with no card its whole preview', async () => {
    await setUp(<PendingApprovals />, inline).ask(command('a', 'pwd'))
    expect(screen.getByText('pwd')).toBeVisible()
  })
})

test('the host’s Button and Textarea draw every control, and get none of the kit’s look', async () => {
  const components = {
    Button: ({ intent, ...props }) => <button data-intent={intent} {...props} />,
    Textarea: (props) => <textarea data-own {...props} />,
  }
  const { ask, sent } = setUp([<Group key="g" />, <PendingApprovals key="p" />], {
    components,
    preview: richPreview,
  })
  await ask(command('a', 'git log', editable))
  await ask(command('b', 'x'.repeat(999)))
  await user.click(within(panel('a')).getByRole('button', { name: /^More/ }))
  await openEditor()
  const kitsOwn =
    'button:not([data-intent]), textarea:not([data-own]), .tc-button, .tc-link, .tc-input'
  expect(document.querySelector(kitsOwn)).toBeNull()
  const intents = ['allow_once', 'allow_session', 'deny_once'].map(
    (id) => choice('a', id).dataset.intent,
  )
  expect([...intents, button('Review').dataset.intent]).toEqual([
    'primary',
    'secondary',
    'secondary',
    'quiet',
  ])
  await user.click(choice('b', 'allow_once'))
  expect(sent()).toEqual(['b allow_once'])
  expect(panel('b')).toHaveFocus()
})

test('Choices draws each button through renderChoice', async () => {
  const choices = [
    { id: 'yes', effect: 'allow' },
    { id: 'no', effect: 'deny' },
  ] as const
  await setUp(
    <Approval.Root scope={scope} approvalId="a">
      <Approval.Choices renderChoice={({ intent }) => <button className={intent}>-</button>} />
    </Approval.Root>,
  ).ask(command('a', 'ls', { choices: [...choices] }))
  expect([choice('a', 'yes').className, choice('a', 'no').className]).toEqual([
    'primary',
    'secondary',
  ])
})

describe('readOnly', () => {
  test('shows each waiting call once, with no way to answer', async () => {
    const { ask, sent } = setUp([<Group key="g" />, <PendingApprovals key="p" />], {
      readOnly: true,
      armDelayMs: 0,
    })
    await ask(command('a', 'ls', editable), command('b'))
    await shortcut()
    expect(document.querySelectorAll('[data-approval-id]')).toHaveLength(2)
    expect(within(panel('a')).getByText('Waiting for approval')).toBeVisible()
    expect(buttons()).toEqual(['2 tool calls', 'Review'])
    expect(sent()).toEqual([])
  })

  test('lets no rule answer, offers no Revoke, and never says "you"', async () => {
    const ui = [controls('a'), controls('b')]
    const { ask, run, show, sent } = setUp(ui)
    await ask(command('a'))
    await user.click(choice('a', 'allow_session'))
    show(ui, { readOnly: true })
    await ask(command('b'))
    act(() => run.close('lost'))
    expect(sent()).toEqual(['a allow_session'])
    expect(panel('a')).toHaveTextContent('Allowed')
    expect(document.body.innerHTML).not.toMatch(/\byour?\b/i)
    expect(buttons()).toEqual(['Details'])
  })
})

describe('a host’s description', () => {
  const settings = {
    armDelayMs: 0,
    describe: ({ args }) => ({
      title: `Run ${args.command.length}`,
      danger: args.command === 'rm x',
    }),
  }

  test('puts the title above the real arguments, on a built-in card too', async () => {
    const part = { type: 'tool', toolCallId: 'c', state: 'started', ...command('b') } as const
    const { ask, container } = setUp(
      [controls('a'), <ToolCard key="b" scope={scope} part={part} />],
      settings,
    )
    await ask(command('a', 'ls'), command('b', 'pwd'))
    expect(container).toHaveTextContent(/^Run 2terminal.*ls.*Run 3Terminalterminal.*pwd/)
  })

  test.each([
    ['a dangerous call', command('a', 'rm x')],
    ['a deliberate call', command('a', 'ls', { deliberate: true })],
    ['a removing verb', command('a', 'ls', { toolName: 'mcp__shop__cancelOrder' })],
    [
      'a tool that is declared destructive',
      command('a', 'ls', { declaration: { annotations: { destructiveHint: true } } }),
    ],
    ['a call that makes it throw', command('a', '', { args: null })],
  ])('only its own button allows %s', async (_name, request) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const { ask, sent } = setUp(<Group />, settings)
    await ask(request)
    await ask(command('b'))
    await shortcut()
    expect(sent()).toEqual([])
    await user.click(button('Allow all'))
    expect(sent()).toEqual(['b allow_once'])
    await user.click(choice('a', 'allow_once'))
    expect(sent()).toEqual(['b allow_once', 'a allow_once'])
  })

  test('no local rule allows a dangerous call', async () => {
    const { ask, sent } = setUp(<PendingApprovals />, {
      describe: ({ args }) => ({ danger: args.command.includes('secret') }),
    })
    await ask(command('a', 'git log'))
    await user.click(choice('a', 'allow_session'))
    await ask(command('b', 'git log secret'))
    await ask(command('c', 'git log -1'))
    await waitFor(() => expect(sent()).toEqual(['a allow_session', 'c allow_once']))
    expect(panel('b')).toHaveTextContent('Always allow is not offered')
  })

  test('a dangerous call says so in words, and the shortcut still denies it', async () => {
    const { ask, sent } = setUp(<Group />, settings)
    await ask(command('a', 'rm x'))
    expect(choice('a', 'allow_once')).toHaveAccessibleName(/can do harm/)
    expect(panel('a')).toHaveAttribute('data-danger')
    await shortcut('Period')
    expect(sent()).toEqual(['a deny_once'])
  })
})

test('useApproval gives real text', async () => {
  function Own() {
    const { choices, statusText, decide, ref } = useApproval({ scope, approvalId: 'a' })
    return (
      <div ref={ref}>
        <output>{statusText}</output>
        {choices.map(({ id, text, coversText }) => (
          <button key={id} title={coversText} onClick={() => void decide(id)}>
            {text}
          </button>
        ))}
      </div>
    )
  }
  await setUp(<Own />).ask(command('a', 'git log -3'))
  expect(buttons()).toEqual(['Allow', 'Always allow', 'Deny', 'Block in this chat'])
  expect(button('Always allow').title).toMatch(/^Always allow covers “git log …” in this chat\./)
  await user.click(button('Deny'))
  expect([screen.getByRole('status').textContent, buttons()]).toEqual(['Denied by you', []])
})

describe('a locale', () => {
  test('words quotation marks, counts and the kit’s own errors', async () => {
    const { ask, send } = setUp(controls('a'), { labels: de, locale: 'de_DE' })
    send.mockRejectedValueOnce(Object.assign(new Error('English'), { code: 'unreachable' }))
    await ask(command('a', 'git log', { message: 'x'.repeat(12_400) }))
    await user.click(choice('a', 'deny_once'))
    expect(panel('a')).toHaveTextContent(/12\.000 weitere Zeichen.*„git log …“.*nicht erreichbar/)
    expect(panel('a')).not.toHaveTextContent('English')
  })

  test('that is no language tag is reported, and takes no button away', async () => {
    const report = vi.spyOn(console, 'error').mockImplementation(() => {})
    await setUp(controls('a'), { locale: 'not a tag' }).ask(command('a', 'x'.repeat(999)))
    expect(report).toHaveBeenCalledWith(expect.stringContaining('"not a tag"'))
    expect(choice('a', 'allow_once')).toBeVisible()
  })
})

test('a group offers nothing for calls that wait for a second person', async () => {
  const asker = {
    approvers: ['finance', 'legal'],
    choices: [{ id: 'deny_once', effect: 'deny' as const }],
  }
  const { ask, sent } = setUp(<Group />, { armDelayMs: 0 })
  await ask(command('a', 'ls', asker), command('b', 'ls', asker))
  await shortcut('Period')
  expect(within(panel('a')).getByText('Waiting for approval by finance or legal')).toBeVisible()
  expect([buttons(), sent()]).toEqual([['2 tool calls', 'Withdraw', 'Withdraw'], []])
})
