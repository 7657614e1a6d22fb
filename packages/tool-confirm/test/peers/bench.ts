import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { createConfirmationStore } from '../../src/core/index.ts'

export const call = (path, toolCallId = 'call_0') => ({ toolCallId, path })

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 })

export const trace = (name) => readFileSync(join(import.meta.dirname, '../traces', name), 'utf8')

/** The JSON-RPC messages of a recording that came from one side. */
export const messagesOf = (name, side) =>
  trace(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ from }) => from === side)
    .map(({ message }) => message)

/** A store with one run, a tool that counts its executions, and a person to answer. */
export function openBench(options = {}) {
  const store = createConfirmationStore(options)
  const run = store.openRun({ scope: 'turn', session: 'chat' })
  const executed = []

  /** The approval at this position, once it has been asked. */
  async function asked(index = 0) {
    await until(() => expect(store.list().length).toBeGreaterThan(index))
    return store.list()[index]
  }

  return {
    store,
    run,
    executed,
    asked,
    execute: (path) => void executed.push(path),
    decide: async (index, choiceId, details?) =>
      store.decide(await asked(index), choiceId, details),
    statuses: () => store.list().map(({ status }) => status),
    choiceIds: (index = 0) => store.list()[index].choices.map(({ id }) => id),
  }
}

/** A connection on which the next requests fail, or wait, in the ways that a test queues. */
export function faultyLine() {
  const queue = []
  const offline = () => Promise.reject(new TypeError('Failed to fetch'))
  return {
    carry: (request) => (queue.shift() ?? ((send) => send()))(request),
    loseRequest: () => void queue.push(offline),
    loseReply: () => void queue.push((send) => send().then(offline)),
    /** Returns the function that lets the reply through. */
    holdReply: () => {
      const { promise, resolve } = Promise.withResolvers<void>()
      queue.push((send) => send().then((reply) => promise.then(() => reply)))
      return resolve
    },
  }
}

/** The `localStorage` of one browser, which its tabs share and a reload keeps. Its items are its fields. */
export function stubStorage(items = {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => delete storage[key],
  })
  vi.stubGlobal('localStorage', Object.assign(storage, items))
  onTestFinished(() => void vi.unstubAllGlobals())
  return storage
}
