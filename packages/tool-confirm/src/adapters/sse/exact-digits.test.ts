import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { start } from '../../../test/sse-helpers.ts'
import { openStore, ref } from '../../../test/store-helpers.ts'
import { sseAdapter } from './index.ts'

function connect() {
  const kit = openStore()
  const fetch = async () => Response.json({ resolved: true })
  const { push } = sseAdapter(kit.run, { confirmUrl: '/tool-confirm', fetch })
  /** Asks about a call whose arguments are this very text. */
  function ask(id, args, more = {}) {
    push(
      JSON.stringify(start(id, { tool_name: 'delete_row', arguments: 0, ...more })).replace(
        '"arguments":0',
        () => `"arguments":${args}`,
      ),
    )
    return kit.store.get(ref(id))
  }
  return { ...kit, ask }
}

it.each([
  ['{"row_id":1234567890123456789}', { row_id: '1234567890123456789' }],
  ['{"ids": [1, -9007199254740993]}', { ids: [1, '-9007199254740993'] }],
  [
    '{"safe":9007199254740991,"round":1234567890123456800}',
    { safe: 2 ** 53 - 1, round: 1234567890123456800 },
  ],
  ['{"x":0.12345678901234567,"y":1e21}', { x: 0.12345678901234566, y: 1e21 }],
  [
    String.raw`{"a":"\" 1234567890123456789 \\","b":1234567890123456789}`,
    { a: '" 1234567890123456789 \\', b: '1234567890123456789' },
  ],
])('shows the digits of %s', (text, args) => {
  expect(connect().ask('a', text).args).toEqual(args)
})

it('changes nothing that JavaScript wrote', async () => {
  await fc.assert(
    fc.property(fc.json(), (text) => {
      const args = `{"value":${text},"id":"1234567890123456789"}`
      expect(connect().ask('a', args).args).toEqual(JSON.parse(args))
    }),
  )
})

it('offers no edit, which would send the digits back as text', () => {
  const { ask } = connect()
  const more = { accepts: { reason: true, editedArgs: true } }
  expect(ask('a', '{"id":1234567890123456789}', more).accepts).toEqual({
    reason: true,
    editedArgs: false,
  })
  expect(ask('b', '{"id":1}', more).accepts.editedArgs).toBe(true)
})

it('keeps a rule for one id from covering the next, which rounds to the same number', async () => {
  const { run, store } = openStore({ tools: { delete_row: { reach: 'exact' } } })
  const fetch = async () => Response.json({ resolved: true })
  const { push } = sseAdapter(run, { confirmUrl: '/tool-confirm', fetch })
  const frame = (id, text) =>
    start(id, { tool_name: 'delete_row', arguments: JSON.parse(text), arguments_text: text })
  push(frame('a', '{"id":1234567890123456789}'))
  await store.decide(ref('a'), 'allow_session')
  push(frame('b', '{"id":1234567890123456788}'))
  push(frame('c', '{"id":1234567890123456789}'))
  expect(store.list().map(({ by }) => by)).toEqual(['user', undefined, 'rule'])
})
