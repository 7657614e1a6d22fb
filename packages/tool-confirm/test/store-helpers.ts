import { vi } from 'vitest'
import { createConfirmationStore } from '../src/core/index.ts'

/** A `send` whose replies the test gives by hand. */
export function manualSend() {
  const calls = []
  const send = (answers) =>
    new Promise((resolve, reject) => calls.push({ answers, resolve, reject }))
  const sent = () =>
    calls.map(({ answers }) => answers.map((one) => `${one.approvalId}:${one.choice.id}`))
  return { send, calls, sent }
}

const { setTimeout: realTimeout } = globalThis

/** Lets every promise that is ready run, and the answers of rules leave. */
export async function flush() {
  for (let turn = 0; turn < 20; turn++) await Promise.resolve()
  if (vi.isFakeTimers() && 'clock' in setTimeout) await vi.advanceTimersByTimeAsync(0)
  else await new Promise((resolve) => realTimeout(resolve))
}

export const ref = (approvalId, scope = 'turn') => ({ scope, approvalId })

export const request = (approvalId, more = {}) => ({
  approvalId,
  toolName: 'web_search',
  args: { query: approvalId },
  ...more,
})

export function openStore(options = {}, session = 'chat') {
  const store = createConfirmationStore(options)
  const run = store.openRun({ scope: 'turn', session })
  const statuses = () => store.list('turn').map(({ status }) => status)
  return { store, run, statuses, ...manualSend() }
}

export function memoryStorage(initial = {}) {
  const items = new Map(Object.entries(initial))
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  }
}
