import { act } from '@testing-library/react'
import { createGate } from 'tool-confirm/server'
import { vi } from 'vitest'
import { createRoute, openChat } from './chat.tsx'
import { ownStore } from './own-store.ts'

const HOUR = 3_600_000

async function loseAllow(chat, route) {
  route.losesReplies = true
  await chat.click('allow_once')
  await chat.expectError()
}

const finishing = (step) => async (chat, route) => {
  await step(chat, route)
  await chat.expectFinished()
}

/** What happens once the model has made its first call. */
const STORIES = {
  waiting: { play() {} },
  allowed: { play: finishing((chat) => chat.click('allow_once')) },
  denied: { play: finishing((chat) => chat.deny('Keep it.')) },
  'allowed by a rule': {
    paths: ['a.txt', 'a.txt'],
    play: finishing((chat) => chat.click('allow_session')),
  },
  stopped: { play: (chat) => chat.stop() },
  overtaken: { play: finishing((chat) => chat.say('Never mind.')) },
  'allowed, with the reply lost': { play: loseAllow },
  'stopped after a lost reply': {
    async play(chat, route) {
      await loseAllow(chat, route)
      await chat.stop()
    },
  },
}

const GATE_STORIES = {
  expired: { play: finishing(() => act(() => vi.advanceTimersByTimeAsync(HOUR))) },
  'allowed by policy': { policy: { mode: 'allow' }, play: finishing(() => {}) },
  'denied by policy': { policy: { mode: 'deny' }, play: finishing(() => {}) },
  edited: { policy: { validate() {} }, play: finishing((chat) => chat.edit({ path: 'b.txt' })) },
  'learned in the next turn': {
    play: finishing(async (chat, route) => {
      await loseAllow(chat, route)
      route.losesReplies = false
      await chat.say('Did it work?')
    }),
  },
  'waiting for a second person': { policy: { approvers: ['finance'] }, play() {} },
}

async function record({ paths = ['a.txt'], policy = {}, play }, store) {
  const gate = store && createGate({ store, tools: { remove: policy } })
  const route = createRoute({ gate, paths })
  const chat = openChat(route)
  await chat.say('go')
  if (!policy.mode) await chat.expectWaiting()
  await play(chat, route)
  const stored = { storedAt: Date.now(), executed: route.executed, messages: chat.stored() }
  chat.unmount()
  return { ...stored, gate: store?.data }
}

/** Plays each story, and gives the messages as a host would store them, with the gate's records. */
export async function recordChats() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  const chats = { 'behind the gate': {}, 'without the gate': {} }
  for (const [name, story] of Object.entries({ ...STORIES, ...GATE_STORIES })) {
    chats['behind the gate'][name] = await record(story, ownStore())
    if (name in STORIES) chats['without the gate'][name] = await record(story)
  }
  vi.useRealTimers()
  return chats
}
