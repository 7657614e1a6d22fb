import { createStore, type StoreApi } from 'zustand/vanilla'
import { extendUrl, type GateEndpoint } from '../../client/endpoint.ts'
import { RequestError } from '../../client/errors.ts'
import { RunLink } from '../../client/run-link.ts'
import type { Watched } from '../../client/watch-gate.ts'
import { isOpen } from '../../core/approval/status.ts'
import { lasting } from '../../core/approval/word.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { messageOf, randomId } from '../../core/values.ts'
import type { Parts, SseMessage } from './messages.ts'
import { chatRequest, toModelMessages } from './model-messages.ts'
import type { StreamLimits } from './read-frames.ts'
import { loadTurns, type SavedTurn } from './saved-turns.ts'
import { Turn } from './turn.ts'

/** Where and what a turn posts. */
export interface TurnOptions extends GateEndpoint, StreamLimits {
  /** The streaming chat endpoint. */
  url: string
  /** More fields for the request's body, which override the defaults. */
  body?: Record<string, unknown>
  /** Where the server keeps the chat. With it, a reload or a lost stream loses nothing. */
  historyUrl?: string
}

/** What a chat shows. */
export interface ChatState {
  messages: SseMessage[]
  status: 'ready' | 'streaming' | 'error'
  error: Error | undefined
  /** The turn may still be going on the server, even if its stream is lost, so Stop has a use. */
  live: boolean
  /** The chat is being loaded from `historyUrl`. */
  restoring: boolean
  /** Set with `error`, where another try can help: sends the message, or reads the chat, again. */
  retry: (() => Promise<void>) | undefined
}

/** Gives the options as they are now, so that another try has a fresh token. */
type ReadOptions = () => TurnOptions

/** One conversation, without React. */
export interface Chat {
  state: StoreApi<ChatState>
  /** Loads the chat from `historyUrl`, the first time that it is called. */
  restore: (readOptions: ReadOptions) => Promise<void>
  /** Reads `historyUrl` again, for what another tab has added. Never rejects. */
  catchUp: (options: TurnOptions) => Promise<void>
  /** What to ask the gate: about rules, and about the calls that no open stream tells of. */
  watched: Omit<Watched, 'endpoint'>
  send: (text: string, readOptions: ReadOptions) => Promise<void>
  stop: () => void
  /** Stops, and frees the approvals of every turn. */
  discard: () => void
}

const AT_REST = { status: 'ready', error: undefined, live: false, retry: undefined } as const
const STREAMING = { ...AT_REST, status: 'streaming', live: true } as const

/** A browser opens only six connections to a host, and each such stream may last for days. */
const MAX_EARLIER_STREAMS = 2

/** Makes an empty conversation. */
export function createChat(store: ConfirmationStore, session: string, restoring = false): Chat {
  const state = createStore<ChatState>(() => ({ ...AT_REST, messages: [], restoring }))
  const turns: Turn[] = []
  let loading: Promise<void> | undefined
  /** The last of the kept turns that this page has whole, with all before it. */
  let wholeUpTo: string | undefined
  let isDiscarded = false

  const turnOf = (scope?: string): Turn | undefined => turns.find(({ run }) => run.scope === scope)

  /** Adds a turn, at the end unless it goes `before` another. */
  function addTurn(scope: string, text: string, options: TurnOptions, before?: Turn): Turn {
    const run = store.openRun({ scope, session })
    const show = (parts: Parts): void =>
      state.setState(({ messages }) => ({
        messages: messages.map((one) => (one.id === scope ? { ...one, parts } : one)),
      }))
    const turn = new Turn(run, options, show, () => catchUp(options))
    turns.splice(before ? turns.indexOf(before) : turns.length, 0, turn)
    run.owner = state
    run.signal.addEventListener('abort', () => {
      if (turn === turns.at(-1) && state.getState().live) state.setState(AT_REST)
    })
    const question: SseMessage = { id: randomId(), role: 'user', parts: [{ type: 'text', text }] }
    const reply: SseMessage = { id: scope, role: 'assistant', parts: [] }
    state.setState(({ messages }) => {
      const laterReply = messages.findIndex(({ id }) => id === before?.run.scope)
      const at = laterReply < 0 ? messages.length : laterReply - 1
      return { messages: messages.toSpliced(at, 0, question, reply) }
    })
    return turn
  }

  /**
   * Reads a turn's stream: the reply to `post`, or else the one that the server keeps. After a
   * failure, `resend` is offered only if nothing of the reply came.
   */
  async function read(
    turn: Turn,
    options: TurnOptions,
    post?: { json: object; resend: () => Promise<void> },
  ): Promise<void> {
    const { url, historyUrl } = options
    const isCurrent = (): boolean => turn === turns.at(-1) && !turn.run.signal.aborted
    const from = post ? url : extendUrl(historyUrl!, { session_id: session, scope: turn.run.scope })
    try {
      await turn.read(from, post?.json, () => isCurrent() && state.setState(STREAMING))
      if (isCurrent()) state.setState(AT_REST)
    } catch (thrown) {
      if (!isCurrent()) return
      // A frame that could not be read would only come again.
      const follow = thrown instanceof RequestError ? () => read(turn, options) : undefined
      if (turn.isLive && historyUrl) fail(thrown, true, follow)
      else fail(thrown, turn.isLive, turn.isEmpty ? post?.resend : undefined)
    }
  }

  function fail(thrown: unknown, live: boolean, again?: () => Promise<void>): void {
    let attempt: Promise<void> | undefined
    async function retry(): Promise<void> {
      if (state.getState().retry === retry) attempt ??= again?.()
      await attempt
    }
    const error = thrown instanceof Error ? thrown : new Error(messageOf(thrown))
    state.setState({ status: 'error', error, live, retry: again && retry })
  }

  function showSaved(saved: SavedTurn[], options: TurnOptions): void {
    const { live, retry } = state.getState()
    const lastBefore = turns.at(-1)
    let error: Error | undefined
    for (const [index, { scope, text, frames, done }] of saved.entries()) {
      const known = turnOf(scope)
      // A stopped turn's stream is closed, so only this tells what it went on to do.
      if (known?.run.signal.aborted) known.replay(frames, done)
      else if (known?.isLive && !known.isReading && known !== lastBefore) {
        known.replay(frames, done)
        if (!done) known.lose()
      }
      // The end of the chat belongs to a reply that is under way, or that can be asked for again.
      else if (!known && (live || retry)) return
      else if (!known) {
        const next = lastBefore && saved.slice(index + 1).find((later) => turnOf(later.scope))
        const turn = addTurn(scope, text, options, turnOf(next?.scope))
        error = turn.replay(frames, done)
        if (!done && (turn !== turns.at(-1) || index < saved.length - 1)) turn.lose()
      }
    }
    const unfinished = saved.findIndex(({ done }) => !done)
    wholeUpTo = (unfinished < 0 ? saved.at(-1) : saved[unfinished - 1])?.scope ?? wholeUpTo
    const last = turns.at(-1)
    if (last === lastBefore) return
    if (last?.isLive) {
      state.setState(STREAMING)
      void read(last, options)
    } else if (error) fail(error, false)
    else state.setState(AT_REST)
  }

  async function catchUp(options: TurnOptions): Promise<void> {
    if (!options.historyUrl) return
    // Nobody asked for this reading, so one that fails is left to the next.
    const saved = await loadTurns(options, options.historyUrl, session, wholeUpTo).catch(() => [])
    try {
      if (!isDiscarded) showSaved(saved, options)
    } catch (malformed) {
      const { live, retry } = state.getState()
      if (!live && !retry) fail(malformed, false)
    }
  }

  async function load(readOptions: ReadOptions): Promise<void> {
    const options = readOptions()
    const { historyUrl } = options
    if (!historyUrl || turns.length > 0) return state.setState({ restoring: false })
    state.setState({ ...AT_REST, restoring: true })
    try {
      const saved = await loadTurns(options, historyUrl, session)
      if (!isDiscarded) showSaved(saved, options)
    } catch (thrown) {
      fail(thrown, false, turns.length > 0 ? undefined : () => (loading = load(readOptions)))
    }
    state.setState({ restoring: false })
  }

  function restore(readOptions: ReadOptions): Promise<void> {
    return (loading ??= load(readOptions))
  }

  /** Stops the chat's runs, apart from those with a call that outlives its turn. */
  function endTurns(): void {
    const open = turns.filter(({ run }) => !run.signal.aborted)
    const going = open.filter(({ run }) => RunLink.isLasting(run))
    for (const turn of open) if (!going.includes(turn)) turn.run.close('cancelled')
    for (const turn of going.slice(0, -MAX_EARLIER_STREAMS)) turn.hangUp()
    for (const { scope, status, session: theirs } of store.list()) {
      if (theirs !== session) continue
      const run = store.openRun({ scope })
      if (run.signal.aborted || run.owner || RunLink.isLasting(run)) continue
      if (isOpen(status) || run.links) run.close('cancelled')
    }
  }

  function stop(): void {
    const last = turns.at(-1)?.run
    if (last && !last.signal.aborted) last.close('cancelled')
    endTurns()
  }

  function post(text: string, readOptions: ReadOptions): Promise<void> {
    const options = readOptions()
    const turn = addTurn(randomId(), text, options)
    const history = state.getState().messages.flatMap((message) => toModelMessages(message, store))
    const json = { ...chatRequest(history, session, turn.run.scope), ...options.body }
    function resend(): Promise<void> {
      // The first request may have arrived, so its run is stopped, and a stopped scope stays so.
      stop()
      state.setState(({ messages }) => ({ messages: messages.slice(0, -2) }))
      return post(text, readOptions)
    }
    state.setState(STREAMING)
    return read(turn, options, { json, resend })
  }

  async function send(text: string, readOptions: ReadOptions): Promise<void> {
    if (typeof text !== 'string') throw new TypeError('sendMessage takes { text }, with a string.')
    if (!text.trim()) return
    if (state.getState().restoring) {
      await restore(readOptions)
      if (isDiscarded) return
    }
    endTurns()
    await post(text, readOptions)
  }

  function discard(): void {
    isDiscarded = true
    endTurns()
    for (const { run, link } of turns) {
      link.isLeft = !run.signal.aborted
      store.dropScope(run.scope)
    }
  }

  const watched: Chat['watched'] = {
    store,
    openIds: () => turns.flatMap((turn) => (turn.isReading ? [] : turn.link.openIds())),
    approvals: () =>
      turns.flatMap(({ run, link }) =>
        store.list(run.scope).filter(({ approvalId }) => link.isGateCall(approvalId)),
      ),
    onOutcome(outcome) {
      turns.find(({ link }) => link.isGateCall(outcome.approvalId))?.link.settle(lasting(outcome))
    },
  }

  return { state, restore, catchUp, watched, send, stop, discard }
}
