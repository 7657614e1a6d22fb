import { expect, it, vi } from 'vitest'
import { flush, openStore, ref, request } from '../../../test/store-helpers.ts'

const editable = (id) => request(id, { accepts: { reason: true, editedArgs: true } })

it('tells only the listeners of that draft, and drops it when the call ends', () => {
  const { store, run, send } = openStore()
  void run.ask([editable('a'), editable('b')], send)
  const [own, others] = [vi.fn(), vi.fn()]
  store.drafts.subscribe(ref('a'), own)
  store.drafts.subscribe(ref('b'), others)
  store.subscribe(ref('a'), others)
  store.watch(others)
  store.drafts.set(ref('a'), { reason: 'No' })
  expect([own.mock.calls.length, others.mock.calls.length]).toEqual([1, 0])
  run.close('cancelled')
  store.drafts.set(ref('a'), { editing: true })
  expect(store.drafts.get(ref('a'))).toEqual({ reason: '', editing: false })
})

it('allows a call whose edit is open only with edited arguments, also on a retry', async () => {
  const { store, run, send, calls } = openStore()
  void run.ask([editable('a')], send)
  void store.decide(ref('a'), 'allow_once')
  calls[0].reject(new Error('offline'))
  await flush()
  store.drafts.set(ref('a'), { editing: true })
  await store.retry(ref('a'))
  await store.decide(ref('a'), 'allow_session')
  expect([calls.length, store.get(ref('a')).error]).toEqual([1, expect.stringMatching(/edit/)])
  void store.decide(ref('a'), 'allow_once', { editedArgs: null })
  expect(calls[1].answers[0].editedArgs).toBeNull()
})

it('takes back a staged allow when its edit is opened or changed', () => {
  const { store, run, send, statuses } = openStore()
  void run.ask([editable('a'), editable('b')], send)
  void store.decide(ref('a'), 'allow_once')
  store.drafts.set(ref('a'), { editing: true, editText: '1' })
  expect(statuses()).toEqual(['pending', 'pending'])
  void store.decide(ref('a'), 'allow_once', { editedArgs: 1 })
  store.drafts.set(ref('a'), { editText: '12' })
  expect(statuses()).toEqual(['pending', 'pending'])
})

it.each([{ editing: true }, { reason: 'Not this one' }])(
  'no rule answers over %o',
  async (draft) => {
    const { store, run, send, calls, sent } = openStore()
    void run.ask([editable('alone')], send)
    void run.ask([editable('a'), editable('sibling')], send)
    for (const id of ['alone', 'sibling']) store.drafts.set(ref(id), draft)
    void store.decide(ref('a'), 'allow_session')
    expect(store.get(ref('sibling')).status).toBe('pending')
    void store.decide(ref('sibling'), 'deny_once')
    calls[0].resolve()
    await flush()
    expect(store.rules.list()).toHaveLength(1)
    expect(sent()).toEqual([['a:allow_session', 'sibling:deny_once']])
  },
)
