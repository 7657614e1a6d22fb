import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import type { ToolStartFrame } from '../../src/protocol/wire.ts'
import {
  createGate,
  type GateFrame,
  type GateOptions,
  type GateStore,
  type RunOptions,
} from '../../src/server/index.ts'
import type { Change } from '../../src/server/stores/contract.ts'
import type { Actor, Gate, Resolution } from '../../src/server/types.ts'

export const ANA = { user: 'ana', session: 'chat-1' }
export const LOG = { command: 'git log' }
export const LOG_CALL = { toolName: 'terminal', args: LOG }

/** Waits for a condition, however slow the machine. */
export const until = <T>(holds: () => T | Promise<T>) =>
  vi.waitUntil(holds, { timeout: 20_000, interval: 2 })

/** Fake timers to count. An earlier test's Redis store may still queue an immediate, which is left out. */
export const countTimers = () =>
  vi.useFakeTimers({
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  })

/** A folder that is removed after the test. */
export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'tool-confirm-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

export function deferred<T = void>() {
  let resolve!: (value: T) => void
  const promise = new Promise<T>((settle) => (resolve = settle))
  return { promise, resolve }
}

/** A store whose next commit into a phase can be held back, to put another step in between. */
export function holdable(inner: GateStore) {
  let hook: { phase: string; wait: () => Promise<void> } | undefined
  const store: GateStore = {
    ...inner,
    async commit(change: Change) {
      const held = hook?.phase === change.approval?.phase ? hook : undefined
      if (held) hook = undefined
      await held?.wait()
      return inner.commit(change)
    },
  }
  function hold(phase: string) {
    const [reached, released] = [deferred(), deferred()]
    hook = { phase, wait: () => (reached.resolve(), released.promise) }
    return { reached: reached.promise, release: released.resolve }
  }
  return { store, hold }
}

/** A gate, and tools behind it whose every execution lands in `ran`. */
export function setup(options: GateOptions = {}) {
  // A tool that a test leaves hanging should not hold up its end.
  const gate = createGate({ ...options, limits: { closeMs: 50, ...options.limits } })
  onTestFinished(() => gate.close())
  const ran: unknown[] = []
  const execute = (args: unknown) => (ran.push(args), 'ok')

  function open(runOptions: Partial<RunOptions> = {}) {
    const { user, session } = { ...ANA, ...runOptions }
    const frames: GateFrame[] = []
    const starts = new Map<string, (frame: ToolStartFrame) => void>()
    const emit = (frame: GateFrame) => {
      frames.push(frame)
      if (frame.type === 'tool_start') starts.get(frame.tool_call_id)?.(frame)
    }
    const run = gate.openRun({ user, session, emit, ...runOptions })

    /** Calls a guarded tool, and resolves as soon as its card would be shown. */
    async function call(args: unknown = LOG, toolName = 'terminal', server?: string) {
      const toolCallId = `call_${starts.size}`
      const started = new Promise<ToolStartFrame>((resolve) => starts.set(toolCallId, resolve))
      const result = run.guard(toolName, execute, { server })(args, { toolCallId })
      const start = await started
      const key = { user, session, approvalId: start.approval_id }
      const answer = (decision: string, more: Partial<Resolution> = {}) =>
        gate.resolve({ ...key, decision, ...more })
      return { start, key, result, answer, asks: start.awaiting_confirmation }
    }

    /** Calls a tool, answers, and waits for the end. */
    async function answered(decision: string, ...target: Parameters<typeof call>) {
      const made = await call(...target)
      const reply = await made.answer(decision)
      if (!reply.resolved) throw new Error(`The answer did not win: ${JSON.stringify(reply)}`)
      return made.result
    }

    return { run, frames, call, answered }
  }

  /** The audit log, oldest first. */
  const trail = async (user = ANA.user) =>
    (await gate.readAudit({ user, limit: 1000 })).events.reverse()

  return { gate, ran, execute, open, trail }
}

/** A store that can be taken down, so that every use of it fails, and brought back. */
export function outageProne(inner: GateStore) {
  const state = { down: false }
  const entries = Object.entries(inner).map(([name, method]) => [
    name,
    (...args: unknown[]) =>
      state.down && !/^(watch|close)/.test(name)
        ? Promise.reject(new Error('connection refused'))
        : method(...args),
  ])
  return Object.assign(state, { store: Object.fromEntries(entries) as GateStore })
}

/** Calls a gate's routes as someone, and gives each reply's status and body. */
export function routesOf(gate: Gate, person: string | Actor = ANA.user) {
  const handle = gate.handler({ authenticate: () => person })
  return async (method: string, path: string, body?: object) => {
    const headers = { 'content-type': 'application/json' }
    const init = { method, headers, body: body && JSON.stringify(body) }
    const response = await handle(new Request(`http://app.test/tool-confirm/${path}`, init))
    return [response.status, await response.json()]
  }
}
