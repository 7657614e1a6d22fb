import { afterEach, describe, expect, it, vi } from 'vitest'
import { flush, openStore, ref, request } from '../../../test/store-helpers.ts'
import { claimOf, createConfirmationStore, Refusal } from '../index.ts'
import { messageOf } from '../values.ts'

afterEach(() => vi.useRealTimers())

function asking(more = {}) {
  const kit = openStore()
  void kit.run.ask([request('a', more)], kit.send)
  return {
    ...kit,
    approval: () => kit.store.get(ref('a')),
    claim: () => claimOf(kit.store.get(ref('a'))),
    settle: (outcome) => kit.run.settle({ approvalId: 'a', ...outcome }),
    async allowFails(error) {
      void kit.store.decide(ref('a'), 'allow_once')
      kit.calls.at(-1).reject(error)
      await flush()
    },
  }
}

describe('“did not run” needs evidence', () => {
  it('claims nothing after a Stop here, until the server says either way', () => {
    for (const [status, claim] of [
      ['cancelled', 'not-run'],
      ['allowed', 'allowed'],
    ]) {
      const call = asking()
      call.run.close('cancelled')
      expect([call.approval().status, call.claim()]).toEqual(['cancelled', 'ended-here'])
      call.settle({ status })
      expect(call.claim()).toBe(claim)
    }
  })

  it('shows the edit of an allow that may have arrived', async () => {
    const call = asking({ accepts: { editedArgs: true } })
    void call.store.decide(ref('a'), 'allow_once', { editedArgs: { amount: 5 } })
    call.calls.at(-1).reject(new Error('offline'))
    await flush()
    call.run.close('cancelled')
    expect([call.claim(), call.approval().editedArgs]).toEqual(['may-have-run', { amount: 5 }])
    call.settle({ status: 'allowed' })
    expect(call.approval().editedArgs).toBeUndefined()
  })

  it('takes its own Stop as evidence where nobody else can answer, unless an allow left', async () => {
    const [idle, tried] = [asking({ exclusive: true }), asking({ exclusive: true })]
    await tried.allowFails(new Error('offline'))
    for (const { run } of [idle, tried]) {
      run.close('lost')
      run.close('cancelled')
    }
    expect([idle.claim(), tried.claim()]).toEqual(['not-run', 'may-have-run'])
  })

  it('says that it may have run when the deadline follows a lost stream', () => {
    vi.useFakeTimers()
    const call = asking({ expiresInMs: 50 })
    call.run.close('lost')
    vi.advanceTimersByTime(50)
    expect(call.approval()).toMatchObject({ status: 'unknown', confirmed: false })
  })

  it('lets no guess replace the server’s word, or rule out a lost allow', async () => {
    const [told, tried] = [asking(), asking()]
    told.settle({ status: 'allowed' })
    await tried.allowFails(new Error('offline'))
    for (const call of [told, tried]) call.settle({ status: 'cancelled', confirmed: false })
    expect([told.claim(), tried.claim()]).toEqual(['allowed', 'may-have-run'])
  })

  it('corrects a guessed denial', () => {
    const call = asking({ outcome: { status: 'denied', confirmed: false } })
    expect(call.claim()).toBe('ended-here')
    call.settle({ status: 'allowed', execution: 'done' })
    expect(call.claim()).toBe('done')
  })
})

it('never shows the edit of an answer that came second, though its choice was the same', async () => {
  const call = asking({ accepts: { editedArgs: true } })
  void call.store.decide(ref('a'), 'allow_once', { editedArgs: { query: 'mine' } })
  call.settle({ status: 'allowed', by: 'user', choiceId: 'allow_once' })
  call.calls[0].resolve([{ approvalId: 'a', status: 'allowed', choiceId: null }])
  await flush()
  expect(call.approval()).toMatchObject({ status: 'allowed', editedArgs: undefined })
})

it('learns later that its rule was revoked', () => {
  const rule = { id: 'r', covers: 'ls …' }
  const call = asking({ outcome: { status: 'allowed', rule } })
  call.settle({ status: 'allowed', rule: { ...rule, revoked: true } })
  expect(call.approval().rule.revoked).toBe(true)
})

describe('execution', () => {
  it('only moves forward, and keeps the answer that won', async () => {
    const call = asking()
    void call.store.decide(ref('a'), 'allow_once')
    call.calls[0].resolve()
    await flush()
    const claims = ['running', 'done', 'running', 'not-run'].map((execution) => {
      call.settle({ status: 'allowed', execution })
      return call.claim()
    })
    expect(claims).toEqual(['running', 'done', 'done', 'done'])
    expect(call.approval()).toMatchObject({ by: 'user', choice: { id: 'allow_once' } })
  })

  it.each(['lost', 'cancelled'])('no longer claims to be running once the run is %s', (how) => {
    const call = asking({ outcome: { status: 'allowed', execution: 'running' } })
    call.run.close(how)
    expect(call.claim()).toBe('allowed')
  })
})

describe('a refusal', () => {
  it('raises no doubt, and clears when the person moves on', async () => {
    const call = asking()
    await call.allowFails(new Refusal('Not yours', { code: 'forbidden' }))
    expect(call.approval()).toMatchObject({
      status: 'pending',
      error: 'Not yours',
      errorCode: 'forbidden',
      refused: true,
      retryable: false,
    })
    call.store.drafts.set(ref('a'), { editing: true })
    expect(call.approval().error).toBeUndefined()
    call.run.close('cancelled')
    expect(call.claim()).toBe('ended-here')
  })

  it('lifts the doubt about its own answer after a Stop, but not about an earlier one', async () => {
    const [once, twice] = [asking(), asking()]
    await twice.allowFails(new Error('offline'))
    for (const call of [once, twice]) {
      void call.store.decide(ref('a'), 'allow_once')
      call.run.close('cancelled')
      call.calls.at(-1).reject(new Refusal('Not yours'))
    }
    await flush()
    expect([once.claim(), twice.claim()]).toEqual(['ended-here', 'may-have-run'])
  })
})

describe('a deadline that is slept through', () => {
  it.each([
    ['a click', (call) => call.store.decide(ref('a'), 'allow_once')],
    ['a second', () => vi.advanceTimersByTime(1000)],
  ])('is noticed after %s, and nothing is sent', async (_name, wake) => {
    vi.useFakeTimers()
    const call = asking({ expiresInMs: 60_000 })
    vi.setSystemTime(Date.now() + 3_600_000)
    await wake(call)
    expect([call.approval().status, call.calls, vi.getTimerCount()]).toEqual(['expired', [], 0])
  })
})

describe('rules and people', () => {
  it('names the calls that a new rule must leave waiting', async () => {
    const { store, run, send, calls } = openStore()
    for (const id of ['denied', 'edited', 'idle', 'a']) void run.ask([request(id)], send)
    void store.decide(ref('denied'), 'deny_once')
    calls[0].reject(new Refusal('Sign in'))
    await flush()
    store.drafts.set(ref('denied'), { reason: '' })
    store.drafts.set(ref('edited'), { editing: true })
    void store.decide(ref('a'), 'allow_session')
    calls[1].resolve()
    await flush()
    expect(calls[1].answers[0].keepWaiting).toEqual(['denied', 'edited'])
    expect(calls.slice(2).map(({ answers }) => answers[0].approvalId)).toEqual(['idle'])
  })

  it('keeps no call waiting under a block', () => {
    const { store, run, send, calls } = openStore()
    for (const id of ['edited', 'a']) void run.ask([request(id)], send)
    store.drafts.set(ref('edited'), { editing: true })
    void store.decide(ref('a'), 'deny_session')
    expect(calls[0].answers[0]).not.toHaveProperty('keepWaiting')
  })

  it.each([
    [undefined, 25],
    [3, 3],
  ])('with maxAutoAnswers %s, asks after %i in a row', async (maxAutoAnswers, count) => {
    const store = createConfirmationStore({ maxAutoAnswers })
    let resumes = 0
    const step = () => {
      const run = store.openRun({ scope: `step-${resumes}`, session: 'chat' })
      void run
        .ask([request('a')], async () => {
          resumes++
        })
        .then(step)
    }
    const waiting = () =>
      vi.waitUntil(() => store.list().find(({ status }) => status === 'pending'))
    step()
    await store.decide(await waiting(), 'allow_session')
    await store.decide(await waiting(), 'allow_once')
    await waiting()
    expect(resumes).toBe(2 * (1 + count))
  })

  it('lets no rule answer while rules are paused', async () => {
    const { store, run, statuses } = openStore()
    void run.ask([request('a')], async () => {})
    await store.decide(ref('a'), 'allow_session')
    const resume = store.rules.pause()
    void run.ask([request('b')], async () => {})
    resume()
    await run.ask([request('c')], async () => {})
    expect(statuses()).toEqual(['allowed', 'pending', 'allowed'])
  })
})

it('reads the message of a thrown object', () => {
  expect(messageOf({ code: 7, message: 'No such file' })).toBe('No such file')
})
