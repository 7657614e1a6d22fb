import { describe, expect, it, vi } from 'vitest'
import { sse, start, streamOf } from '../../../test/sse-helpers.ts'
import { flush, openStore, ref } from '../../../test/store-helpers.ts'
import { claimOf, createConfirmationStore } from '../../core/index.ts'
import { createChat } from './chat.ts'
import { sseAdapter } from './index.ts'

// Later releases are described, not recorded, and their wording may change: none of these is theirs.
const EXCUSES = [
  'The tool was not run because nobody answered in time.',
  'Skipped: this call repeats an earlier one.',
  'Niemand hat geantwortet.',
  '',
]

const provenance = { source: 'local', round_id: 1 }
const end = (result) => ({ type: 'tool_end', tool_call_id: 'call_0', result, provenance })
const ok = () => Response.json({ resolved: true })
const gone = () => Response.json({ detail: 'No pending tool call confirmation' }, { status: 404 })

function connect(reply = ok, options = {}, storeOptions = {}) {
  const kit = openStore(storeOptions)
  const fetch = vi.fn(async () => reply())
  const { push } = sseAdapter(kit.run, { confirmUrl: '/tool-confirm', fetch, ...options })
  return { ...kit, push, fetch, claims: () => kit.store.list().map(claimOf) }
}

describe.each(EXCUSES)('the ending %j', (excuse) => {
  it('does not make an unanswered call allowed or done', () => {
    const { push, claims } = connect()
    push(start('a', { provenance }))
    expect(push(end(excuse))).toMatchObject({ state: 'interrupted', result: excuse })
    expect(claims()).toEqual(['may-have-run'])
  })

  it.each([false, undefined])('does not make a skipped call done (awaiting: %s)', (awaiting) => {
    const { push, claims } = connect()
    push(start('', { provenance, awaiting_confirmation: awaiting }))
    expect([push(end(excuse)).state, claims()]).toEqual(['interrupted', []])
  })

  it('is not credited to an Allow that came too late', async () => {
    const onLateChange = vi.fn()
    const { push, store, claims } = connect(gone, { onLateChange })
    push(start('a', { provenance }))
    const deciding = store.decide(ref('a'), 'allow_once')
    expect(push(end(excuse)).state).toBe('started')
    await deciding.then(flush)
    expect([onLateChange.mock.lastCall[0].state, claims()]).toEqual([
      'interrupted',
      ['may-have-run'],
    ])
  })
})

it('takes a call as done that Studio announced as running, but not the skipped one after it', () => {
  const { push } = connect()
  push({ type: 'tool_status', content: 'Running: ls' })
  const states = ['notes.txt', 'Same as before.'].map((result) => {
    push(start('', { provenance }))
    return push(end(result)).state
  })
  expect(states).toEqual(['done', 'interrupted'])
})

it.each([
  [{ onLateChange() {} }, 'started'],
  [{}, 'done'],
])('waits for the reply to an Allow that the result overtakes (%o)', async (options, state) => {
  const { push, store, claims } = connect(ok, options)
  push(start('a', { provenance }))
  const deciding = store.decide(ref('a'), 'allow_once')
  expect([push(end('notes.txt')).state, claims()]).toEqual([state, ['waiting']])
  await deciding.then(flush)
  expect(claims()).toEqual(['done'])
})

it('stops saying "running" when the stream ends with no result', () => {
  const { push, claims } = connect()
  push(start('a', { provenance }))
  push({ type: 'tool_output', tool_call_id: 'call_0', text: 'notes' })
  expect(claims()).toEqual(['running'])
  push('[DONE]')
  expect(claims()).toEqual(['allowed'])
})

it('stops saying "lost" as soon as anything comes again', () => {
  const { push, store } = connect()
  push(start('a', { provenance }))
  store.openRun(ref('a')).close('lost')
  expect(store.get(ref('a')).lost).toBe(true)
  push(': keep-alive')
  expect(store.get(ref('a')).lost).toBeUndefined()
})

it('comes to rest when a local rule would answer without end', async () => {
  const { push, store, fetch } = connect(ok, {}, { maxAutoAnswers: 3 })
  for (let n = 0; store.list().at(-1)?.status !== 'pending' && n < 50; n++) {
    push(start(`a${n}`, { provenance }))
    if (n === 0) await store.decide(ref('a0'), 'allow_session')
    await flush()
    await vi.waitFor(() => expect(store.list().at(-1).status).not.toBe('sending'), { interval: 1 })
  }
  expect(fetch).toHaveBeenCalledTimes(4)
})

it("sends the guide's header, and gives the model Studio's own argument text", async () => {
  const text = '{"row_id": 1234567890123456789}'
  const frames = [start('', { arguments: JSON.parse(text), arguments_text: text }), end('ok')]
  const fetch = vi.fn(async (_url, { headers }) =>
    headers['x-unsloth-events'] === '1'
      ? streamOf(sse(...frames, '[DONE]'))
      : Response.json({ detail: 'Needs the header' }, { status: 400 }),
  )
  const options = {
    url: '/chat',
    confirmUrl: '/confirm',
    fetch,
    headers: { 'X-Unsloth-Events': '1' },
  }
  const chat = createChat(createConfirmationStore(), 'chat')
  await chat.send('Delete it', () => options)
  await chat.send('Thanks', () => options)
  expect(chat.state.getState().messages[1].parts[0].args).toEqual({ row_id: '1234567890123456789' })
  const { messages } = JSON.parse(fetch.mock.lastCall[1].body)
  expect(messages[1].tool_calls[0].function.arguments).toBe(text)
})
