import { createStore, type StoreApi } from 'zustand/vanilla'
import {
  causeOf,
  fetchWith,
  type GateEndpoint,
  readReply,
  replyError,
} from '../../client/endpoint.ts'
import type { ConfirmationRun, ConfirmationStore } from '../../core/store/store-api.ts'
import { isOpen } from '../../core/approval/status.ts'
import { isRecord, messageOf, randomId } from '../../core/values.ts'
import { deltaOf, interrupted, type SseMessage, toHistory, withText, withTool } from './messages.ts'
import { readFrames } from './read-frames.ts'
import { sseAdapter } from './sse-adapter.ts'

/** Where and what a turn posts. */
export interface TurnOptions extends GateEndpoint {
  /** The streaming chat endpoint. */
  url: string
  /** More fields for the request's body, which override the defaults. */
  body?: Record<string, unknown>
  /** The limit on one frame, in characters. 16 MiB by default. */
  maxFrameSize?: number
}

/** What a chat shows. */
export interface ChatState {
  messages: SseMessage[]
  status: 'ready' | 'streaming' | 'error'
  error: Error | undefined
}

/** One conversation, without React. */
export interface Chat {
  state: StoreApi<ChatState>
  send: (text: string, options: TurnOptions) => Promise<void>
  stop: () => void
  /** Stops, and frees the approvals of every turn. */
  discard: () => void
}

/** Tells a chat's own runs from those restored after a reload, which belong to the session. */
const owners = new WeakMap<ConfirmationRun, unknown>()

/** Makes an empty conversation. */
export function createChat(store: ConfirmationStore, session: string): Chat {
  const state = createStore<ChatState>(() => ({ messages: [], status: 'ready', error: undefined }))
  let current: ConfirmationRun | undefined

  function edit(id: string, change: (parts: SseMessage['parts']) => SseMessage['parts']): void {
    state.setState(({ messages }) => ({
      messages: messages.map((one) => (one.id === id ? { ...one, parts: change(one.parts) } : one)),
    }))
  }

  function finish(run: ConfirmationRun, error?: Error): void {
    if (current !== run) return
    current = undefined
    edit(run.scope, interrupted)
    state.setState({ status: error ? 'error' : 'ready', error })
  }

  async function stream(
    run: ConfirmationRun,
    history: SseMessage[],
    options: TurnOptions,
  ): Promise<void> {
    const json = {
      messages: history.flatMap(toHistory),
      stream: true,
      session_id: session,
      scope: run.scope,
      confirm_tool_calls: true,
      // Without a mode, Unsloth Studio asks only about the calls that it judges risky.
      permission_mode: 'ask',
      ...options.body,
    }
    const response = await fetchWith(options, options.url, {
      method: 'POST',
      json,
      signal: run.signal,
    })
    const isPage = /json|html/i.test(response.headers.get('content-type') ?? '')
    if (!response.ok || !response.body || isPage) throw replyError(await readReply(response))
    const adapter = sseAdapter(run, options)
    const onFrame = (frame: unknown): void => {
      if (!isRecord(frame) || run.signal.aborted) return
      if (frame.error && (frame.type ?? 'error') === 'error') {
        throw new Error(causeOf(frame) ?? 'The server reported an error.')
      }
      const tool = adapter.push(frame)
      const text = deltaOf(frame)
      if (tool) edit(run.scope, (parts) => withTool(parts, tool))
      else if (text) edit(run.scope, (parts) => withText(parts, text))
    }
    await readFrames(response.body, onFrame, options.maxFrameSize)
    adapter.push('[DONE]')
  }

  function stop(): void {
    current?.close('cancelled')
    for (const { scope, status, session: theirs } of store.list()) {
      if (theirs !== session || !isOpen(status)) continue
      const run = store.openRun({ scope })
      if (!run.signal.aborted && (owners.get(run) ?? state) === state) run.close('cancelled')
    }
  }

  async function send(text: string, options: TurnOptions): Promise<void> {
    if (typeof text !== 'string') throw new TypeError('sendMessage takes { text }, with a string.')
    if (!text.trim()) return
    stop()
    const run = (current = store.openRun({ scope: randomId(), session }))
    owners.set(run, state)
    run.signal.addEventListener('abort', () => finish(run))
    const question: SseMessage = { id: randomId(), role: 'user', parts: [{ type: 'text', text }] }
    const history = [...state.getState().messages, question]
    const messages: SseMessage[] = [...history, { id: run.scope, role: 'assistant', parts: [] }]
    state.setState({ messages, status: 'streaming', error: undefined })
    try {
      await stream(run, history, options)
      finish(run)
    } catch (error) {
      run.close('lost')
      finish(run, error instanceof Error ? error : new Error(messageOf(error)))
    }
  }

  function discard(): void {
    stop()
    for (const { id } of state.getState().messages) store.dropScope(id)
  }

  return { state, send, stop, discard }
}
