// A graph over HTTP announces a `per_call` interrupt whose tool threw just as it does one that
// nobody has answered. So the browser notes each allow before it leaves, until its end is known.
// No note goes by age or by number: only its own thread can show that an answer is safe again.
import { Refusal } from '../../core/approval/refusal.ts'
import { parsed } from '../../core/values.ts'
import { hasThrown } from '../langgraph/rerun.ts'
import { type Fields, recordOf } from '../shared/fields.ts'
import { lastRunOf, openInterrupts } from './last-run.ts'
import type { AgUiAgent, AgUiMessage, Card } from './protocol.ts'

/** What the bridge has that an agent over HTTP lacks. */
interface Bridge {
  threadId: string
  client?: { threads?: { getState: (threadId: string) => Promise<unknown> } }
}

/** Begins each key in `localStorage`, with its format's version. LangGraph's ids differ between threads. */
const PREFIX = 'tool-confirm:open-allow:1:'

const isPerCall = ({ repeatsOn }: Card): boolean => repeatsOn === 'any'

/** Where there is no storage, or it is blocked or full, only the agent remembers. */
function withStorage<Value>(act: (storage: Storage) => Value): Value | undefined {
  try {
    return act(localStorage)
  } catch {
    return undefined
  }
}

/** A note says where its call's result would be. Call ids recur, so it names a message too. */
function note(agent: AgUiAgent, { interrupt: { id }, request: { toolCallId } }: Card): void {
  // A person's message may not have reached the graph, and is then gone after a reload.
  const after = agent.messages.findLast(({ role }) => role !== 'user')?.id
  lastRunOf(agent).openAllows.add(id)
  withStorage((storage) => storage.setItem(PREFIX + id, JSON.stringify({ toolCallId, after })))
}

function forget(agent: AgUiAgent, id: string): void {
  lastRunOf(agent).openAllows.delete(id)
  withStorage((storage) => storage.removeItem(PREFIX + id))
}

function stillWaits(agent: AgUiAgent, id: string): boolean {
  return openInterrupts(agent).some((interrupt) => interrupt.id === id)
}

function holdsResult(messages: AgUiMessage[], toolCallId: unknown): boolean {
  return !!toolCallId && messages.some((message) => message.toolCallId === toolCallId)
}

function showsEnd({ messages }: AgUiAgent, { toolCallId, after }: Fields): boolean {
  const index = after ? messages.findIndex(({ id }) => id === after) : -1
  return index >= 0 && holdsResult(messages.slice(index + 1), toolCallId)
}

/** Makes a resume that allows these calls. A note outlasts it where the tool may not have returned. */
export async function notingAllows<Report>(
  agent: AgUiAgent,
  allowed: Card[],
  resume: () => Promise<Report>,
): Promise<Report> {
  const cards = allowed.filter(isPerCall)
  const since = agent.messages.length
  for (const card of cards) note(agent, card)
  try {
    return await resume()
  } catch (error) {
    if (error instanceof Refusal) for (const { interrupt } of cards) forget(agent, interrupt.id)
    throw error
  } finally {
    for (const { interrupt, request } of cards) {
      const hasResult = holdsResult(agent.messages.slice(since), request.toolCallId)
      if (hasResult || !stillWaits(agent, interrupt.id)) forget(agent, interrupt.id)
    }
  }
}

/** Removes the notes that a reload or a lost reply left, of calls that this thread shows to have ended. */
export function forgetEndedAllows(agent: AgUiAgent): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage).filter((one) => one.startsWith(PREFIX))) {
      const id = key.slice(PREFIX.length)
      const noted = recordOf(parsed(storage.getItem(key)))
      if (showsEnd(agent, noted) && !stillWaits(agent, id)) forget(agent, id)
    }
  })
}

/** Whether an allow for a call has left this browser, with no end known. */
export function hasOpenAllow(agent: AgUiAgent, card: Card): boolean {
  if (!isPerCall(card)) return false
  const { id } = card.interrupt
  if (lastRunOf(agent).openAllows.has(id)) return true
  return !!withStorage((storage) => storage.getItem(PREFIX + id))
}

/** Whether a resume may run a tool again. Only the bridge itself can read the thread's state. */
export async function wouldRerun(agent: AgUiAgent, cards: Card[]): Promise<boolean> {
  const perCall = cards.filter(isPerCall)
  if (perCall.length === 0) return false
  const { client, threadId } = agent as AgUiAgent & Bridge
  const state = await client?.threads?.getState(threadId)
  if (state) return perCall.some(({ interrupt }) => hasThrown(state, interrupt.id))
  return perCall.some((card) => hasOpenAllow(agent, card))
}
