import { act, fireEvent, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  button,
  choice,
  command,
  openEditor,
  panel,
  scope,
  setUp,
} from '../../../test/react-kit.tsx'
import { answerError } from '../../client/errors.ts'
import { ToolConfirmationControls } from '../../index.ts'
import { createGate } from '../../server/index.ts'

const email = { to: ['a@b.test'], body: 'Hi,\n\n"Thanks"', count: 2, draft: true }

async function edit(args, inputSchema?, settings?) {
  const hostHears = vi.fn()
  const { ask, send, run } = setUp(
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
  return { send, hostHears, allow, run }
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

describe('a number', () => {
  const inMoney = ({ args: { currency } }) => ({
    fields: { fee: { currency, divideBy: currency === 'JPY' ? 1 : 100 } },
  })
  const withMoney = (locale) => ({ describe: inMoney, locale })

  test.each([
    ['en-US', '48.00', '19.99', '$19.99 (1999)'],
    ['de', '48,00', ' 19,99 ', '19,99 $ (1999)'],
  ])('of cents is typed in dollars, in %s', async (locale, shown, typed, note) => {
    const schema = { properties: { fee: { description: 'In cents.' } } }
    const { allow } = await edit({ fee: 4800, currency: 'USD' }, schema, withMoney(locale))
    expect(field('Fee')).toHaveValue(shown)
    expect(field('Fee')).not.toHaveAccessibleDescription()
    type('Fee', typed)
    expect(field('Fee').parentElement).toHaveTextContent(note)
    expect(await allow()).toEqual({ fee: 1999, currency: 'USD' })
  })

  test('follows a currency that changes, also while its box is empty', async () => {
    const { allow } = await edit({ fee: 4800, currency: 'USD' }, undefined, withMoney('en'))
    type('Currency', 'JPY')
    expect(field('Fee')).toHaveValue('4800')
    for (const text of ['', '5']) type('Fee', text)
    expect(await allow()).toEqual({ fee: 5, currency: 'JPY' })
  })

  test.each([
    ['en', '1.125', 1.125],
    ['en', '0,125', 0.125],
    ['en', '1.000', undefined],
    ['en', '1,125', undefined],
    ['de', '1,125', 1.125],
    ['de', '1.5', 1.5],
    ['de', '1.500', undefined],
    ['de', '9007199254740993,0', undefined],
  ])('in %s, typed as %s, is sent as %s', async (locale, typed, sent) => {
    const { allow } = await edit({ count: 2, weight: 1.125 }, undefined, { locale })
    type('Count', typed)
    expect(await allow()).toEqual(sent && { count: sent, weight: 1.125 })
  })
})

test('a time is typed in the viewer’s zone, keeps its offset, and must exist', async () => {
  vi.stubEnv('TZ', 'Europe/Berlin')
  onTestFinished(() => void vi.unstubAllEnvs())
  const { allow } = await edit({ at: '2027-01-04T08:00:00-03:30' })
  expect(field('At')).toHaveValue('2027-01-04T12:30')
  type('At', '2027-03-28T02:30')
  expect(await allow()).toBeUndefined()
  expect(field('At')).toHaveAccessibleDescription(/does not exist/)
  type('At', '2027-03-28T09:00')
  expect(await allow()).toEqual({ at: '2027-03-28T03:30:00-03:30' })
})

test('a select tells apart options that read alike', async () => {
  await edit({ mode: 3 }, { properties: { mode: { enum: [3, '3', null, 'None', '', true] } } })
  const texts = screen.getAllByRole('option').map(({ textContent }) => textContent)
  expect(texts).toEqual(['3', '"3"', 'None', '"None"', '""', 'Yes'])
})

describe('behind a real gate', () => {
  const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] })
  const properties = {
    cents: { type: 'integer', maximum: 5000 },
    limit: orNull({ type: 'integer' }),
    gift: orNull({ type: 'boolean' }),
    address: orNull({
      type: 'object',
      properties: { city: { type: 'string' } },
      required: ['city'],
    }),
    speed: { anyOf: [{ const: 'slow' }, { const: 'fast' }] },
  }
  const inputSchema = { type: 'object', properties, required: Object.keys(properties) }
  const args = { cents: 4800, limit: 5, gift: null, address: null, speed: 'slow' }

  async function editGated() {
    const gate = createGate({ declare: { ship: { inputSchema } }, editable: true })
    const handler = gate.handler({ authenticate: () => ({ user: 'ana' }) })
    const gated = gate.openRun({ user: 'ana', session: 'chat' })
    const execute = vi.fn()
    const { approvalId, declaration } = await gated.request({ toolName: 'ship', args })
    async function post(answer) {
      const body = JSON.stringify({ session_id: 'chat', approval_id: approvalId, ...answer })
      const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body }
      const response = await handler(new Request('http://localhost/tool-confirm', init))
      if (!response.ok) throw answerError({ status: response.status, body: await response.json() })
    }
    const fields = { cents: { currency: 'USD', divideBy: 100 } }
    const settings = { locale: 'en-US', describe: () => ({ fields }) }
    const { send, allow, run } = await edit(args, declaration!.inputSchema, settings)
    send.mockImplementation(([one]) =>
      post({ decision: one!.choice.id, edited_args: one!.editedArgs }),
    )
    async function ran() {
      await act(() => gated.consume({ approvalId, toolName: 'ship', args }, execute))
      return execute.mock.calls.map(([given]) => given)
    }
    return { allow, post, ran, run }
  }

  test('what is on screen runs once, with null set and filled in', async () => {
    const { allow, ran } = await editGated()
    type('Cents', '60')
    await allow()
    expect(await screen.findByRole('alert')).toHaveTextContent('at most $50.00')
    type('Cents', '12,5')
    await user.click(button('Remove: Limit'))
    expect(field('Limit')).toHaveAttribute('placeholder', 'None')
    await user.click(button('Fill in: Address'))
    await user.keyboard('Oslo{Enter}')
    await user.selectOptions(field('Speed'), 'fast')
    await user.click(choice('a', 'allow_session'))
    await allow()
    expect(await ran()).toEqual([
      { cents: 1250, limit: null, gift: null, address: { city: 'Oslo' }, speed: 'fast' },
    ])
  })

  test('an edit that comes too late neither runs nor shows as having run', async () => {
    const { allow, post, ran, run } = await editGated()
    type('Cents', '12')
    await post({ decision: 'allow_once' })
    await allow()
    expect(await ran()).toEqual([args])
    act(() => run.settle({ approvalId: 'a', status: 'allowed', execution: 'done' }))
    expect(panel('a')).toHaveTextContent('$48.00')
    expect(panel('a')).not.toHaveTextContent(/12\.00|edited/)
  })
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

test('a letter with no-break spaces is text, and a path with one is JSON', async () => {
  await edit({ body: 'Bonjour\u00a0!\nMerci', path: 'a\u00a0b' })
  expect(field('Body')).toHaveValue('Bonjour\u00a0!\nMerci')
  expect(field('Path')).toHaveValue('"a\\u00a0b"')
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
