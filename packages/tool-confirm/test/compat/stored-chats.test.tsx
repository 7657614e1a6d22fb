import { waitFor } from '@testing-library/react'
import { createGate } from 'tool-confirm/server'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { createRoute, openChat } from './chat.tsx'
import { ownStore } from './own-store.ts'
import { releases } from './releases.ts'

const GATED = 'behind the gate'
const PLAIN = 'without the gate'
const LOST = 'allowed, with the reply lost'

/** The approvals that each stored chat shows, and what the model is told of them in the next turn. */
const EITHER = {
  waiting: { shows: [{ status: 'pending' }], told: /did not run/ },
  allowed: { shows: [{ status: 'allowed' }], told: /Removed a\.txt/ },
  denied: { shows: [{ status: 'denied', reason: 'Keep it.' }], told: /Keep it\./ },
  'allowed by a rule': { shows: [{ status: 'allowed' }, { status: 'allowed' }], told: /Removed/ },
  stopped: { shows: [{ status: 'cancelled' }], told: /did not run/ },
  overtaken: { shows: [{ status: 'cancelled' }], told: /did not run/ },
  [LOST]: { shows: [{ status: 'pending' }], told: /may have run/ },
  'stopped after a lost reply': { shows: [{ status: 'unknown' }], told: /may have run/ },
}

const RAN = /already ran|Removed a\.txt/
// With no gate to ask, a call that this page ends is not known to be unrun.
const UNPROVEN = /cancelled in this chat/

function byRule(covers) {
  const rule = { id: expect.any(String), covers }
  return { shows: ['user', 'rule'].map((by) => ({ status: 'allowed', by, rule })), told: /Removed/ }
}

const EXPECTED = {
  [PLAIN]: {
    ...EITHER,
    waiting: { ...EITHER.waiting, told: UNPROVEN },
    stopped: { ...EITHER.stopped, told: UNPROVEN },
    overtaken: { ...EITHER.overtaken, told: UNPROVEN },
  },
  [GATED]: {
    ...EITHER,
    allowed: { ...EITHER.allowed, shows: [{ status: 'allowed', by: 'user' }] },
    'allowed by a rule': byRule('one exact call'),
    [LOST]: { ...EITHER[LOST], told: RAN },
    'stopped after a lost reply': { shows: [{ status: 'unknown' }], told: RAN },
    expired: { shows: [{ status: 'expired' }], told: /expired/ },
    'allowed by policy': { shows: [{ status: 'allowed', by: 'policy' }], told: /Removed a\.txt/ },
    'denied by policy': { shows: [{ status: 'denied', by: 'policy' }], told: /policy denies/ },
    edited: {
      shows: [{ status: 'allowed', editedArgs: { path: 'b.txt' } }],
      told: /Removed b\.txt/,
    },
    'learned in the next turn': { shows: [{ status: 'allowed', execution: 'done' }], told: RAN },
    'waiting for a second person': {
      shows: [{ status: 'pending', approvers: ['finance'] }],
      told: /waits for a second person's approval, and has not run/,
    },
  },
}

/** Where a release stored other words for the same story. */
const STORED_OTHERWISE = {
  '5c9d208': {
    [PLAIN]: { stopped: EITHER.stopped, overtaken: EITHER.overtaken },
    [GATED]: { 'allowed by a rule': byRule('remove') },
  },
}

/** Opens stored messages, on a gate that holds the records which the release left with them. */
function reopen(stored, afterMs = 1000) {
  const { storedAt, messages, gate: data } = structuredClone(stored)
  vi.useFakeTimers({ toFake: ['Date'], now: storedAt + afterMs })
  const gate = data && createGate({ store: ownStore(data) })
  onTestFinished(() => gate?.close())
  const route = createRoute({ gate })
  return { route, chat: openChat(route, messages) }
}

const statusesOn = ({ container }) =>
  [...container.querySelectorAll('[data-tool-confirm="controls"]')].map(
    ({ dataset }) => dataset.status,
  )

afterEach(() => void vi.useRealTimers())

describe.each(releases)('AI SDK messages that $name stored', ({ name: release, chats }) => {
  describe.each([GATED, PLAIN])('%s', (where) => {
    it.each(Object.keys(chats[where]))(
      '%s: open as they were, and the chat goes on',
      async (name) => {
        const { shows, told } = STORED_OTHERWISE[release]?.[where][name] ?? EXPECTED[where][name]
        const { chat, route } = reopen(chats[where][name])
        await waitFor(() => expect(statusesOn(chat)).toEqual(shows.map(({ status }) => status)))
        expect(chat.approvals()).toMatchObject(shows)
        const mayAllow = shows[0].status === 'pending' && !shows[0].approvers
        expect(Boolean(chat.button('allow_once'))).toBe(mayAllow)
        expect(route.requests).toBe(0)

        await chat.say('Thanks.')
        await chat.expectFinished()
        expect(route.toldModel()).toMatch(told)
        expect(route.executed).toEqual([])
      },
    )

    it.each([
      ['allow_once', 'allowed', ['a.txt']],
      ['deny_once', 'denied', []],
    ])('a waiting call takes %s', async (choice, status, executed) => {
      const { chat, route } = reopen(chats[where].waiting)
      await chat.click(choice)
      await chat.expectFinished()
      expect(statusesOn(chat)).toEqual([status])
      expect(route.executed).toEqual(executed)
    })
  })

  it('a call whose reply was lost gets its result from the gate, and does not run again', async () => {
    const { chat, route } = reopen(chats[GATED][LOST])
    await chat.click('allow_once')
    await chat.expectFinished()
    expect(statusesOn(chat)).toEqual(['allowed'])
    expect(route.toldModel()).toContain('Removed a.txt')
    expect(route.executed).toEqual([])
  })

  it('a waiting call keeps its deadline', async () => {
    const { chat, route } = reopen(chats[GATED].waiting, 2 * 3_600_000)
    await waitFor(() => expect(statusesOn(chat)).toEqual(['expired']))
    expect(chat.button('allow_once')).toBeNull()
    expect(route.executed).toEqual([])
  })
})
