import { afterEach, describe, expect, it, vi } from 'vitest'
import { flush, manualSend, openStore, ref, request } from '../../../test/store-helpers.ts'

afterEach(() => vi.useRealTimers())

describe('identity', () => {
  it('keeps equal ids in different scopes apart, whatever characters they hold', async () => {
    const { store, send, sent } = openStore()
    const other = manualSend()
    void store.openRun({ scope: 'a:b' }).ask([request('c')], send)
    void store.openRun({ scope: 'a' }).ask([request('b:c'), request('c')], other.send)
    void store.decide(ref('c', 'a:b'), 'allow_once')
    expect(sent()).toEqual([['c:allow_once']])
    expect(store.list('a').map(({ status }) => status)).toEqual(['pending', 'pending'])
  })

  it('finds a call by label and occurrence, and never hands an old card a new approval', () => {
    const { store, run, send } = openStore()
    void run.ask([request('a', { toolCallId: 'call_0' })], send)
    run.settle({ approvalId: 'a', status: 'denied' })
    void run.ask([request('b', { toolCallId: 'call_0', occurrence: 1 })], send)
    void run.ask([request('c', { toolCallId: 'call_0' })], send)
    const label = { scope: 'turn', toolCallId: 'call_0' }
    expect(store.get(label).approvalId).toBe('a')
    expect(store.get({ ...label, occurrence: 1 }).approvalId).toBe('b')
    expect(store.get({ scope: 'turn' })).toBeUndefined()
  })

  it('changes only the send when a known id is asked again', () => {
    const { store, run, send, calls } = openStore()
    const second = manualSend()
    void run.ask([request('a')], send)
    void store.openRun({ scope: 'turn' }).ask([request('a', { args: 'other' })], second.send)
    void store.decide(ref('a'), 'deny_once')
    expect(store.get(ref('a')).args).toEqual({ query: 'a' })
    expect([calls.length, second.calls.length]).toEqual([0, 1])
  })

  it('refuses a request without an id', async () => {
    const { run, send } = openStore()
    await expect(run.ask([request('')], send)).rejects.toThrow(/approvalId/)
  })
})

describe('sending', () => {
  it('sends once for a double click, and is final only when the send resolves', async () => {
    const { store, run, send, calls, sent, statuses } = openStore()
    const asked = run.ask([request('a')], send)
    void store.decide(ref('a'), 'allow_once')
    void store.decide(ref('a'), 'deny_once')
    expect([sent(), statuses()]).toEqual([[['a:allow_once']], ['sending']])
    calls[0].resolve()
    expect(await asked).toEqual([{ approvalId: 'a', status: 'allowed', by: 'user' }])
  })

  it('returns to pending with the error, and sends nothing until a retry', async () => {
    const { store, run, send, calls, sent } = openStore()
    void run.ask([request('a')], send)
    const deciding = store.decide(ref('a'), 'deny_once', { reason: ' no ' })
    calls[0].reject(new Error('HTTP 500'))
    await deciding
    expect(store.get(ref('a'))).toMatchObject({ status: 'pending', error: 'HTTP 500' })
    expect(sent()).toHaveLength(1)
    void store.retry(ref('a'))
    expect(calls[1].answers[0].reason).toBe('no')
  })

  it('survives a send that throws at once', async () => {
    const { store, run } = openStore()
    void run.ask([request('a')], () => {
      throw new Error('bug')
    })
    await store.decide(ref('a'), 'allow_once')
    expect(store.get(ref('a'))).toMatchObject({ status: 'pending', error: 'bug' })
  })

  it.each([
    ['maybe', {}, /choice "maybe"/],
    ['allow_once', { editedArgs: {} }, /edited arguments/],
  ])('refuses %s %o, which was not offered', async (choiceId, details, message) => {
    const { store, run, send, calls } = openStore()
    void run.ask([request('a')], send)
    await store.decide(ref('a'), choiceId, details)
    expect(store.get(ref('a')).error).toMatch(message)
    expect(calls).toEqual([])
  })
})

describe("the server's word", () => {
  it('beats a click in flight, and the click is not reported', async () => {
    const { store, run, send, calls } = openStore()
    void run.ask([request('a')], send)
    const deciding = store.decide(ref('a'), 'deny_once', { reason: 'no' })
    run.settle({ approvalId: 'a', status: 'allowed', by: 'rule' })
    calls[0].resolve()
    await deciding
    expect(store.get(ref('a'))).toMatchObject({
      status: 'allowed',
      by: 'rule',
      choice: undefined,
      reason: undefined,
    })
  })

  it('corrects an answer that was only taken as given, but never its own verdict', async () => {
    const { store, run, statuses } = openStore()
    void run.ask([request('a')], async () => {})
    await store.decide(ref('a'), 'allow_once')
    run.settle({ approvalId: 'a', status: 'denied', by: 'policy' })
    run.settle({ approvalId: 'a', status: 'allowed' })
    expect(statuses()).toEqual(['denied'])
  })

  it('holds when it overtakes its request', () => {
    const { run, send, statuses } = openStore()
    run.settle({ approvalId: 'a', status: 'expired' })
    void run.ask([request('a'), request('b', { outcome: { status: 'allowed' } })], send)
    expect(statuses()).toEqual(['expired', 'allowed'])
  })

  it('is not replaced by a late "no longer pending"', async () => {
    const { store, run, send, calls, statuses } = openStore()
    void run.ask([request('a')], send)
    void store.decide(ref('a'), 'allow_once')
    run.settle({ approvalId: 'a', status: 'expired' })
    calls[0].resolve([{ approvalId: 'a', status: 'cancelled' }])
    await flush()
    expect(statuses()).toEqual(['expired'])
  })
})

describe('endings', () => {
  it('expires at the deadline, as unknown where an allow may have arrived', async () => {
    vi.useFakeTimers()
    const { store, run, send, calls, statuses } = openStore()
    for (const id of ['idle', 'in-flight', 'failed', 'denying'])
      void run.ask([request(id, { expiresInMs: 50 })], send)
    void run.ask([request('far', { expiresInMs: 2 ** 32 })], send)
    void store.decide(ref('in-flight'), 'allow_once')
    void store.decide(ref('failed'), 'allow_once')
    void store.decide(ref('denying'), 'deny_once')
    calls[1].reject(new Error('offline'))
    await vi.advanceTimersByTimeAsync(50)
    expect(statuses()).toEqual(['expired', 'unknown', 'unknown', 'expired', 'pending'])
    calls[0].resolve()
    await flush()
    expect(statuses()[1]).toBe('allowed')
  })

  it('cancels what is open and what is asked later, and leaves no timer', () => {
    vi.useFakeTimers()
    const { run, send, statuses } = openStore()
    void run.ask([request('a', { expiresInMs: 50 })], send)
    run.close('cancelled')
    void run.ask([request('b', { expiresInMs: 50 })], send)
    expect([statuses(), run.signal.aborted, vi.getTimerCount()]).toEqual([
      ['cancelled', 'cancelled'],
      true,
      0,
    ])
  })

  it('leaves a lost run answerable', () => {
    const { store, run, send, sent } = openStore()
    void run.ask([request('a')], send)
    run.close('lost')
    expect(store.get(ref('a')).lost).toBe(true)
    void store.decide(ref('a'), 'allow_once')
    expect(sent()).toEqual([['a:allow_once']])
  })

  it('still doubts a Stop after the stream is back, since an allow may have been missed', () => {
    const { store, run, send } = openStore()
    void run.ask([request('a')], send)
    run.close('lost')
    run.reconnected()
    expect(store.get(ref('a')).lost).toBeUndefined()
    run.close('cancelled')
    expect(store.get(ref('a'))).toMatchObject({ status: 'unknown', confirmed: false })
  })

  it('frees a dropped scope and resolves its asks', async () => {
    const { store, run, send } = openStore()
    const asked = run.ask([request('a')], send)
    const seen = []
    store.subscribe(ref('a'), () => seen.push(store.get(ref('a'))))
    store.dropScope('turn')
    expect(await asked).toEqual([{ approvalId: 'a', status: 'cancelled', confirmed: false }])
    expect([store.list(), seen.at(-1)]).toEqual([[], undefined])
  })
})

describe('batches', () => {
  it('waits for every member, and lets a staged answer be undone', () => {
    const { store, run, send, sent } = openStore()
    void run.ask([request('a'), request('b'), request('c')], send)
    void store.decide(ref('a'), 'allow_once')
    void store.decide(ref('b'), 'allow_once')
    expect(store.get(ref('a'))).toMatchObject({ status: 'staged', waitingFor: 1 })
    store.undo(ref('a'))
    expect(store.get(ref('b')).waitingFor).toBe(2)
    void store.decide(ref('a'), 'deny_once')
    run.settle({ approvalId: 'c', status: 'expired' })
    expect(sent()).toEqual([['a:deny_once', 'b:allow_once']])
  })

  it('stays staged after a failure, and only a click sends it again', async () => {
    const { store, run, send, calls, sent, statuses } = openStore()
    void run.ask([request('a'), request('b'), request('c')], send)
    for (const id of 'abc') void store.decide(ref(id), 'allow_once')
    calls[0].reject(new Error('offline'))
    await flush()
    run.settle({ approvalId: 'c', status: 'expired' })
    void run.ask([request('a'), request('b')], send)
    expect([statuses(), calls.length]).toEqual([['staged', 'staged', 'expired'], 1])
    void store.retry(ref('a'))
    void store.retry(ref('b'))
    expect(sent().slice(1)).toEqual([['a:allow_once', 'b:allow_once']])
  })
})

describe('notification', () => {
  it('reaches only the call concerned, under either name, and keeps other snapshots', async () => {
    const { store, run } = openStore()
    const heard = []
    const stop = store.subscribe({ scope: 'turn', toolCallId: 'call_0' }, () => heard.push('label'))
    for (const id of 'ab') store.subscribe(ref(id), () => heard.push(id))
    void run.ask([request('a', { toolCallId: 'call_0' })], async () => {})
    void run.ask([request('b')], async () => {})
    expect(heard.splice(0)).toEqual(['a', 'label', 'b'])
    const before = store.get(ref('b'))
    stop()
    await store.decide(ref('a'), 'allow_once')
    expect(heard).toEqual(['a', 'a'])
    expect(store.get(ref('b'))).toBe(before)
  })

  it('tells every watcher of every change when one of them acts on the store', () => {
    const { store, run, send } = openStore()
    void run.ask([request('b')], send)
    const heard = []
    store.watch(
      ({ approvalId }) => approvalId === 'a' && run.settle({ approvalId: 'b', status: 'expired' }),
    )
    store.watch(({ approvalId }) => heard.push(approvalId))
    void run.ask([request('a')], send)
    expect(heard).toEqual(['a', 'b'])
  })

  it.each([
    ['subscribe', (store, listener) => store.subscribe(ref('a'), listener)],
    ['watch', (store, listener) => store.watch(listener)],
    ['rules.subscribe', (store, listener) => store.rules.subscribe(listener)],
  ])('reports a %s listener that throws, and still answers', async (_name, listen) => {
    const reported = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { store, run, statuses } = openStore()
    const [send, next, bug] = [vi.fn(async () => {}), vi.fn(), new Error('bug')]
    void run.ask([request('a')], send)
    listen(store, () => {
      throw bug
    })
    listen(store, next)
    await store.decide(ref('a'), 'allow_session')
    expect([send.mock.calls.length, statuses()]).toEqual([1, ['allowed']])
    expect(next).toHaveBeenCalled()
    expect(reported).toHaveBeenCalledWith(expect.any(String), bug)
    reported.mockRestore()
  })
})

describe('a log that is replayed', () => {
  async function withRule() {
    const kit = openStore()
    const same = (id) => request(id, { args: { query: 'same' } })
    void kit.run.ask([same('first')], async () => {})
    await kit.store.decide(ref('first'), 'allow_session')
    return { ...kit, same }
  }

  it('sends nothing for a call whose ending follows, though a rule matches', async () => {
    const { run, send, same, sent, statuses } = await withRule()
    const log = [
      () => void run.ask([same('a'), same('b')], send),
      () => run.settle({ approvalId: 'a', status: 'denied' }),
      () => run.settle({ approvalId: 'b', status: 'denied' }),
      () => void run.ask([same('open')], send),
    ]
    for await (const event of ReadableStream.from(log)) event()
    await flush()
    expect(sent()).toEqual([['open:allow_once']])
    expect(statuses()).toEqual(['allowed', 'denied', 'denied', 'sending'])
  })

  it('leaves to the person a call that needs a click, or that the host always asks about', async () => {
    const { store, run, send, same, sent } = await withRule()
    void run.ask([{ ...same('restored'), needsClick: true }], send)
    store.askEveryTime(({ toolName }) => toolName === 'web_search')
    void run.ask([same('risky')], send)
    await flush()
    const offersAlways = ({ choices }) => choices.some(({ id }) => id === 'allow_session')
    expect([sent(), store.list().map(offersAlways)]).toEqual([[], [true, true, false]])
  })
})

it("carries every field of the server's word to the approval and to `ask`", async () => {
  const { store, run, send } = openStore()
  const asked = run.ask([request('a')], send)
  const said = { status: 'denied', why: { code: 'The review denied it.' }, later: 1 }
  run.settle({ approvalId: 'a', ...said })
  expect(await asked).toMatchObject([said])
  run.settle({ approvalId: 'a', status: 'denied', why: undefined, later: 2, approver: 'bo' })
  expect(store.get(ref('a'))).toMatchObject({ ...said, approver: 'bo' })
})

describe('an adapter’s mistakes', () => {
  it('sends no allow whose edit is misspelt', async () => {
    const { store, run, send, calls } = openStore()
    void run.ask([request('a', { accepts: { editedArgs: true } })], send)
    await store.decide(ref('a'), 'allow_once', { edited_args: {} })
    expect([store.get(ref('a')).error, calls]).toEqual([expect.stringMatching(/"edited_args"/), []])
  })

  it('throws on an unknown ending, and leaves the call waiting', () => {
    const { run, send, statuses } = openStore()
    void run.ask([request('a')], send)
    expect(() => run.close('canceled')).toThrow('"canceled" is not one of cancelled, lost')
    expect(() => run.settle({ approvalId: 'a', status: 'approved' })).toThrow('"approved"')
    expect(statuses()).toEqual(['pending'])
  })

  it.each([
    [new Response(null, { status: 500 }), 'went wrong on the server'],
    [[{ approvalId: 'a', status: 'approved' }], '"approved"'],
  ])('counts a send that resolves wrongly as failed (%#)', async (result, error) => {
    const { store, run } = openStore()
    void run.ask([request('a')], async () => result)
    await store.decide(ref('a'), 'allow_once')
    expect(store.get(ref('a'))).toMatchObject({
      status: 'pending',
      error: expect.stringContaining(error),
    })
  })
})
