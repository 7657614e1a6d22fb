import { fireEvent, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { button, command, openEditor, scope, setUp } from '../../../test/react-kit.tsx'
import { ToolConfirmationControls } from '../../index.ts'

const email = { to: ['a@b.test'], body: 'Hi,\n\n"Thanks"', count: 2, draft: true }

async function edit(args, inputSchema?, settings?) {
  const hostHears = vi.fn()
  const { ask, send } = setUp(
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- as some hosts do
    <form onSubmit={hostHears} onKeyDown={({ key }) => key === 'Enter' && hostHears()}>
      <ToolConfirmationControls scope={scope} approvalId="a" />
      <button type="submit">Send</button>
    </form>,
    settings,
  )
  await ask(command('a', '', { args, declaration: { inputSchema }, accepts: { editedArgs: true } }))
  await openEditor()
  async function allow() {
    await user.click(button('Allow with these changes'))
    return send.mock.lastCall?.[0][0].editedArgs
  }
  return { send, hostHears, allow }
}
const field = (label) => screen.getByLabelText(label, { selector: 'input, textarea, select' })
const type = (label, value) => fireEvent.change(field(label), { target: { value } })

test('has a field for each argument, with text as text, and keeps each type', async () => {
  const { allow } = await edit(email)
  expect(field('To 1')).toHaveFocus()
  expect(field('Body')).toHaveValue(email.body)
  type('Body', '42')
  type('Count', '\ufeff 3,5 ')
  await user.click(field('Draft'))
  expect(await allow()).toEqual({ to: ['a@b.test'], body: '42', count: 3.5, draft: false })
})

test('takes a select, new rows and unused fields from the schema', async () => {
  const properties = {
    why: { title: 'Cause', enum: ['late', 'broken', 3] },
    items: { items: { $ref: '#/$defs/item' } },
    notify: { type: 'boolean' },
    note: { type: 'string' },
  }
  const item = { type: 'object', properties: { qty: { type: 'integer' } }, required: ['qty'] }
  const schema = { properties, required: ['why', 'items'], $defs: { item } }
  const { allow } = await edit({ why: 'unlisted', items: [], note: 'x' }, schema)
  expect(field('Cause')).toHaveDisplayValue('unlisted')
  await user.selectOptions(field('Cause'), screen.getByRole('option', { name: '3' }))
  for (const row of [1, 2]) {
    await user.click(button('Add a row: Items'))
    await user.keyboard(`${row}0`)
  }
  await user.click(button('Remove: Items 1'))
  await user.click(button('Remove: Note'))
  await user.selectOptions(field('Add a field'), 'Notify')
  await user.click(field('Notify'))
  expect(await allow()).toEqual({ why: 3, items: [{ qty: 20 }], notify: true })
})

test('leaves what was not touched exactly as it was', async () => {
  const odd = {
    at: '2027-01-04T08:00:00.5+05:30',
    none: null,
    ids: Array(300).fill(1),
    z: 'a\u200b',
  }
  const { allow } = await edit({ ...odd, n: 1 }, { $ref: '#', properties: { none: { enum: 1 } } })
  type('N', '2')
  expect(await allow()).toEqual({ ...odd, n: 2 })
})

test('shows what a typed amount is worth', async () => {
  const describe = () => ({ fields: { cents: { currency: 'USD', divideBy: 100 } } })
  await edit({ cents: 4800 }, undefined, { describe, locale: 'en-US' })
  type('Cents', '1250')
  expect(field('Cents').parentElement).toHaveTextContent('$12.50')
})

test('is not offered for a tool that takes no arguments', async () => {
  const declaration = { inputSchema: { type: 'object', properties: {} } }
  const { ask } = setUp(<ToolConfirmationControls scope={scope} approvalId="a" />)
  await ask(command('a', '', { args: {}, declaration, accepts: { editedArgs: true } }))
  expect([screen.queryByText('Allow'), screen.queryByText('Edit')].map(Boolean)).toEqual([
    true,
    false,
  ])
})

test('Cancel discards the edit', async () => {
  await edit(email)
  type('Body', 'Cancelled')
  await user.click(button('Cancel'))
  await openEditor()
  expect(field('Body')).toHaveValue(email.body)
})

test('an edit that changed nothing is a plain allow', async () => {
  const { allow, send } = await edit(email)
  type('Count', '2.0')
  await allow()
  expect(send.mock.lastCall![0][0]).not.toHaveProperty('editedArgs')
  expect(screen.getByText('Allowed by you')).toBeVisible()
})

test('a megabyte gets a plain box, with a fixed size and direction', async () => {
  await edit({ body: 'word '.repeat(200_000) })
  expect(field('Body')).toHaveAttribute('dir', 'ltr')
  expect(field('Body')).not.toHaveClass('tc-grows')
})

test('Enter neither answers nor sends the host’s form', async () => {
  const { send, hostHears } = await edit(email)
  for (const name of ['To 1', 'Body', 'Count', 'Draft']) await user.type(field(name), '{Enter}')
  expect([send.mock.calls, hostHears.mock.calls]).toEqual([[], []])
})

test('carries changes to JSON and back', async () => {
  const { allow } = await edit({ body: 'a' })
  type('Body', 'b\nc')
  await user.click(button('Edit as JSON'))
  expect(screen.getByRole('textbox')).toHaveValue('{\n  "body": "b\\nc"\n}')
  type('Arguments, as JSON', '{"body":"b","cc":"d"}')
  await user.click(button('Edit as fields'))
  type('Cc', 'e')
  expect(await allow()).toEqual({ body: 'b', cc: 'e' })
})

test('keeps line endings', async () => {
  const { allow } = await edit({ windows: 'a\r\nb', mixed: 'a\r\nb\nc' })
  type('Windows', 'a\nb\nc')
  expect(await allow()).toEqual({ windows: 'a\r\nb\r\nc', mixed: 'a\r\nb\nc' })
})

test('sends JSON text for arguments that came as JSON text', async () => {
  const { allow } = await edit('{"body":"a"}')
  type('Body', 'b')
  expect(await allow()).toBe('{"body":"b"}')
})

test.each([
  ['two', /Enter a number/],
  ['1,000', /Enter a number/],
  ['1234567890123456789', /1234567890123456789 is too long/],
])('points at a field that holds %s, and sends nothing', async (value, problem) => {
  const { allow } = await edit(email)
  type('Count', value)
  expect(await allow()).toBeUndefined()
  expect(field('Count')).toHaveAccessibleDescription(problem)
  expect(field('Count')).toHaveFocus()
})
