import { act, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import * as fc from 'fast-check'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { button, choice, command, openEditor, panel, scope, setUp } from '../../test/react-kit.tsx'
import type { ApprovalRequest, ToolPart } from '../core/index.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { marked } from '../react/text/hidden-characters.tsx'
import { diffText } from './diff-text.ts'
import { highlight } from './highlight.tsx'
import { richPreview, TerminalCard, ToolCard, type ToolCardProps } from './index.ts'

async function draw(
  more: Partial<ApprovalRequest>,
  part?: Partial<ToolPart>,
  cards?: ToolCardProps['cards'],
) {
  const request = command('a', 'ls', more)
  const whole = { type: 'tool', toolCallId: 'c', state: 'started', ...request, ...part } as const
  const kit = setUp(<ToolCard scope={scope} part={whole} cards={cards} />, { preview: richPreview })
  await kit.ask(request)
  return kit
}
const allowed = { outcome: { status: 'allowed' } } as const

test.each([
  ['lost', 'an allowed call', { approvalId: 'a' }],
  ['cancelled', 'an allowed call', { approvalId: 'a' }],
  ['lost', 'a call that never asked', { approvalId: undefined }],
] as const)('once its run is %s, %s no longer says Running', async (how, _call, part) => {
  const { run, container } = await draw(allowed, part)
  const status = () => container.querySelector('.tc-heading .tc-status').textContent
  const before = status()
  act(() => run.close(how))
  expect([before, status()]).toEqual([cardLabels.stateRunning, cardLabels.stateInterrupted])
  act(() => run.reconnected())
  expect(status()).toBe(how === 'lost' ? before : cardLabels.stateInterrupted)
})

test('a call that was stopped while it was written shows that much, and did not run', () => {
  const part = { toolName: 'bash', state: 'not-run', args: {}, argsText: '{"cmd": "rm' }
  const { container } = setUp(<ToolCard scope={scope} part={part} />)
  expect(container.textContent).toBe('TerminalNot run{"cmd": "rm')
})

test.each([
  ['web_search', { query: 'owls' }, 'Web search'],
  ['python', { code: 'owls' }, 'Run code'],
  ['bash', { cmd: 'owls' }, 'Terminal'],
  ['write_file', { path: 'a', content: 'owls' }, 'Write file'],
  ['image_generation', { prompt: 'owls' }, 'Generate image'],
  ['terminal', { unexpected: 'owls' }, 'Terminal'],
  ['constructor', { a: 'owls' }, 'constructor'],
  ['__proto__', { a: 'owls' }, '__proto__'],
])('%s waits with buttons, and shows every argument once', async (toolName, args, title) => {
  const choices = [{ id: 'ok', effect: 'allow' as const }]
  const { container } = await draw({ toolName, args: { ...args, extra: 'mice' }, choices }, {}, {})
  expect(container).toHaveTextContent(`${title}Waiting for approval`)
  expect(container.textContent.match(/owls|mice/g)).toEqual(['owls', 'mice'])
  expect(choice('a', 'ok')).toBeVisible()
})

test('draws the approval, where the message part disagrees', async () => {
  const { container } = await draw({}, { toolName: 'web_search', args: { query: 'harmless' } })
  expect(container).toHaveTextContent('TerminalWaiting for approvalls')
})

test('gives an MCP tool the fallback, whatever its name', async () => {
  const { container } = await draw({ server: 'remote' })
  expect(container).toHaveTextContent(/^Terminalterminalremote/)
})

test('adds the preview to a custom card, and not to a renamed built-in one', async () => {
  const custom = await draw({}, {}, { terminal: ({ approval }) => `mine ${approval?.status} ` })
  expect(custom.container).toHaveTextContent(/^mine pending Terminalterminal.*ls/)
  custom.unmount()
  await draw({ toolName: 'sh' }, {}, { sh: TerminalCard })
  expect(screen.getAllByText('ls')).toHaveLength(1)
})

test.each(['denied', 'expired', 'cancelled'] as const)(
  'a %s call never looks done',
  async (status) => {
    const { container } = await draw({ outcome: { status } }, { state: 'done', result: 'Declined' })
    expect(container).not.toHaveTextContent(/Done|Declined/)
    expect(container.querySelector('.tc-allowed')).toBeNull()
  },
)

test('an unknown call never reads as not run', async () => {
  const { container } = await draw({ outcome: { status: 'unknown' } }, { state: 'not-run' })
  expect(container).toHaveTextContent('Outcome unknown')
  expect(container).not.toHaveTextContent(/not run/i)
})

test('links only to http(s)', async () => {
  const hits = ['https://example.com/', 'javascript:void 0', '//example.com', 'data:text/html,x']
  const result = JSON.stringify(hits.map((url) => ({ url, title: '<b>hit</b>' })))
  await draw({ toolName: 'web_search', ...allowed }, { state: 'done', result })
  expect(screen.getByRole('link', { name: '<b>hit</b>' })).toHaveAttribute('href', hits[0])
})

test.each([
  [{}, 'https://example.com/a.png', 0],
  [{ outcome: { status: 'denied' } }, 'https://example.com/a.png', 0],
  [allowed, 'file:///a.png', 0],
  [allowed, 'https://example.com/a.png', 1],
] as const)(
  'loads an image only once allowed, and only from the web: %#',
  async (more, url, count) => {
    await draw(
      { toolName: 'generate_image', ...more },
      { state: 'done', result: JSON.stringify({ url }) },
    )
    expect(screen.queryAllByRole('img')).toHaveLength(count)
  },
)

test('shows an edit as a diff, with the raw JSON one click away', async () => {
  const args = { path: 'a.ts', old_string: 'keep\nold', new_string: 'keep\nnew' }
  const { container } = await draw({ toolName: 'edit_file', args })
  expect(container).toHaveTextContent('1 line added · 1 line removed keep- old+ new')
  await user.click(button('Raw JSON'))
  expect(container).toHaveTextContent('"old_string": "keep\\nold"')
})

test('a diff counts the unchanged lines that it leaves out, and survives a full rewrite', () => {
  const lines = (mark: string, length: number) =>
    Array.from({ length }, (_, n) => `${mark}${n}\n`).join('')
  expect(diffText(`${lines('a', 9)}x`, `${lines('a', 9)}y`, String).text).toBe(
    '@ 7\n  a7\n  a8\n- x\n+ y',
  )
  expect(diffText(lines('a', 5000), lines('b', 5000), String)).toMatchObject({
    added: 5000,
    removed: 5000,
  })
})

test('highlighting neither loses nor adds a character', async () => {
  const textOf = (node: React.ReactNode) => renderToStaticMarkup(node).replace(/<[^>]*>/g, '')
  const unit = fc.constantFrom(...'ab -#"\'\\$(;|\n\r1א\u202e\u200c'.split(''), 'if')
  await fc.assert(
    fc.property(fc.string({ unit }), fc.constantFrom('shell', 'code'), (text, language) => {
      expect(textOf(highlight(text, language))).toBe(textOf(marked(text)))
    }),
  )
})

describe('editing arguments', () => {
  async function edit(text: string) {
    const kit = await draw({ accepts: { editedArgs: true } })
    await user.click(button(/^More/))
    await openEditor()
    await user.click(button('Edit as JSON'))
    await user.clear(screen.getByRole('textbox'))
    await user.paste(text)
    return kit
  }

  test('keeps the draft through both kinds of error, then shows what runs', async () => {
    const { send, container } = await edit('{"command": "pwd"')
    await user.click(button('Allow with these changes'))
    expect(screen.getByRole('textbox')).toHaveAccessibleDescription(/not valid JSON/)
    await user.keyboard('}')
    send.mockRejectedValueOnce(new Error('Not permitted'))
    await user.click(button('Allow with these changes'))
    expect(screen.getByRole('alert')).toHaveTextContent('Not permitted')
    await user.click(button('Allow with these changes'))
    expect(send.mock.lastCall![0][0]!.editedArgs).toEqual({ command: 'pwd' })
    expect(container).toHaveTextContent('RunningpwdAllowed by you with edited arguments')
    expect(panel('a')).toHaveFocus()
  })

  test('holds Allow back until the draft is cancelled', async () => {
    const { send } = await edit('{}')
    await user.click(choice('a', 'allow_once'))
    expect(send).not.toHaveBeenCalled()
    await user.click(button('Cancel'))
    await user.click(choice('a', 'allow_once'))
    expect(send.mock.lastCall![0][0]).not.toHaveProperty('editedArgs')
  })

  test('writes hidden characters as escapes', async () => {
    await draw({ args: { command: 'a\u202e\u{e0041}' }, accepts: { editedArgs: true } })
    await user.click(button(/^More/))
    await openEditor()
    expect(screen.getByRole('textbox')).toHaveDisplayValue(/a\\u202e\\udb40\\udc41/)
  })
})
