import { fireEvent, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { button, command, openEditor, scope, setUp } from '../../test/react-kit.tsx'
import { ToolConfirmationControls } from '../index.ts'
import { richPreview } from './index.ts'

const email = { to: ['a@b.test'], body: 'Hi,\n\n"Thanks"', count: 2, draft: true }

async function edit(args) {
  const hostHears = vi.fn()
  const { ask, send } = setUp(
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- as some hosts do
    <form onSubmit={hostHears} onKeyDown={({ key }) => key === 'Enter' && hostHears()}>
      <ToolConfirmationControls scope={scope} approvalId="a" />
      <button type="submit">Send</button>
    </form>,
    { preview: richPreview },
  )
  await ask(command('a', '', { args, accepts: { editedArgs: true } }))
  await user.click(button(/^More/))
  await openEditor()
  async function allow() {
    await user.click(button('Allow with these changes'))
    return send.mock.lastCall?.[0][0].editedArgs
  }
  return { send, hostHears, allow }
}
const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } })

test('has a field for each argument, with text as text, and keeps each type', async () => {
  const { allow } = await edit(email)
  expect(screen.getByLabelText('to')).toHaveFocus()
  expect(screen.getByLabelText('body')).toHaveValue(email.body)
  type('body', '42')
  type('count', '\ufeff 3 ')
  await user.click(screen.getByLabelText('draft'))
  expect(await allow()).toEqual({ to: ['a@b.test'], body: '42', count: 3, draft: false })
})

test('Enter neither answers nor sends the host’s form', async () => {
  const { send, hostHears } = await edit(email)
  for (const name of Object.keys(email)) await user.type(screen.getByLabelText(name), '{Enter}')
  expect([send.mock.calls, hostHears.mock.calls]).toEqual([[], []])
})

test('carries changes to JSON and back', async () => {
  const { allow } = await edit({ body: 'a' })
  type('body', 'b\nc')
  await user.click(button('Edit as JSON'))
  expect(screen.getByRole('textbox')).toHaveValue('{\n  "body": "b\\nc"\n}')
  type('Arguments, as JSON', '{"body":"b","cc":"d"}')
  await user.click(button('Edit as fields'))
  type('cc', 'e')
  expect(await allow()).toEqual({ body: 'b', cc: 'e' })
})

test('keeps line endings', async () => {
  const { allow } = await edit({ windows: 'a\r\nb', mixed: 'a\r\nb\nc' })
  type('windows', 'a\nb\nc')
  expect(await allow()).toEqual({ windows: 'a\r\nb\r\nc', mixed: 'a\r\nb\nc' })
})

test('sends JSON text for arguments that came as JSON text', async () => {
  const { allow } = await edit('{"body":"a"}')
  type('body', 'b')
  expect(await allow()).toBe('{"body":"b"}')
})

test.each([
  ['two', /not valid JSON/],
  ['1234567890123456789', /1234567890123456789 is too long/],
])('points at a field that holds %s, and sends nothing', async (value, problem) => {
  const { allow } = await edit(email)
  type('count', value)
  expect(await allow()).toBeUndefined()
  expect(screen.getByLabelText('count')).toHaveAccessibleDescription(problem)
  expect(screen.getByLabelText('count')).toHaveFocus()
})
