import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createConfirmationStore } from '../../../core/index.ts'
import { createStreamBridge } from './stream-bridge.ts'
import { createSubmits } from './submits.ts'

// Orders of events that the real server, in the hook's own test, gives only by chance.

const args = { query: 'cats' }
const human = { id: 'human', type: 'human' }
const ai = (id) => ({ id, type: 'ai', tool_calls: [{ id: `call_${id}`, name: 'search', args }] })
const result = (id) => ({ type: 'tool', tool_call_id: `call_${id}`, status: 'success' })
const interrupt = (id) => ({
  id,
  value: { type: 'tool_approval', tool_call_id: `call_${id}`, name: 'search', args },
})

function open() {
  const store = createConfirmationStore()
  const respondAll = vi.fn(async () => {})
  const streamWith = (messages, interrupts) => ({ messages, interrupts, respondAll })
  const bridge = createStreamBridge(store, 'thread', streamWith([], []), createSubmits())
  onTestFinished(bridge.release)
  const show = (messages, interrupts = []) => bridge.update(streamWith(messages, interrupts))
  return { store, respondAll, bridge, show }
}

it('waits for the message of an interrupt that is listed first', () => {
  const { store, show } = open()
  show([], [interrupt('a')])
  show([human, ai('a')], [interrupt('a')])
  expect(store.list()).toMatchObject([{ scope: 'a', toolCallId: 'call_a', status: 'pending' }])
})

it("asks about a subgraph's call, whose message never comes", async () => {
  const { store, show } = open()
  show([human, ai('parent')], [interrupt('a')])
  await vi.waitFor(() =>
    expect(store.list()).toMatchObject([{ scope: 'parent', status: 'pending' }]),
  )
})

it('lets no rule answer an interrupt that a run reaches after Stop', async () => {
  const { store, respondAll, bridge, show } = open()
  show([human, ai('a')], [interrupt('a')])
  const deciding = store.decide(store.list()[0], 'allow_session')
  await vi.waitFor(() => expect(respondAll).toHaveBeenCalled())
  show([human, ai('a'), result('a')])
  await deciding
  bridge.stop()
  show([human, ai('a'), result('a'), ai('b')], [interrupt('b')])
  expect(store.rules.list()).toHaveLength(1)
  expect(store.list().map(({ status }) => status)).toEqual(['allowed', 'pending'])
})

describe("a paused run's options", () => {
  const failing = (status, more = {}) => {
    const getState = vi.fn(() => Promise.reject(Object.assign(new Error('No'), { status })))
    return { threadId: 't', messages: [], client: { threads: { getState, ...more } } }
  }

  it('are worth a retry where the server cannot be read, unless it has no such route', async () => {
    const { pausedRun } = createSubmits()
    await expect(pausedRun(failing(503))).rejects.toMatchObject({
      name: 'Refusal',
      retryable: true,
    })
    expect(await pausedRun(failing(404))).toEqual({ options: {} })
  })

  it("are not looked up beside a transport of the host's own", async () => {
    const stream = { ...failing(503, { apiUrl: 'http://localhost:8123' }), respondAll() {} }
    expect(await createSubmits().pausedRun(stream)).toEqual({ options: {} })
    expect(stream.client.threads.getState).not.toHaveBeenCalled()
  })

  it("follow the host's own resume, without what is for one run only", async () => {
    const { watch, pausedRun } = createSubmits()
    const stream = { threadId: 't', messages: [], submit() {} }
    watch(stream)
    const once = { checkpoint: { checkpoint_id: 'c' }, multitaskStrategy: 'rollback' }
    stream.submit({}, { context: { tenant: 'a' }, durability: 'sync', ...once })
    stream.submit(null, { command: { resume: 'b' }, context: { tenant: 'b' } })
    expect((await pausedRun(stream)).options).toEqual({
      context: { tenant: 'b' },
      durability: 'sync',
    })
  })
})
