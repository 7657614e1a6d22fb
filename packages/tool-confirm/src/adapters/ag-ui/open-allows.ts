// A graph over HTTP announces a `per_call` interrupt whose tool threw just as it does one that
// nobody has answered. So the browser notes each allow before it leaves, until its end is known.
import { Refusal } from '../../core/approval/refusal.ts'
import { hasThrown } from '../langgraph/rerun.ts'
import { lastRunOf, openInterrupts } from './last-run.ts'
import type { AgUiAgent, Card } from './protocol.ts'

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

function note(agent: AgUiAgent, { interrupt: { id } }: Card, isOpen: boolean): void {
  lastRunOf(agent).openAllows.set(id, isOpen)
  withStorage((all) => (isOpen ? all.setItem(PREFIX + id, 'true') : all.removeItem(PREFIX + id)))
}

/** Makes a resume that allows these calls. A note outlasts it where the tool may not have returned. */
export async function notingAllows<Report>(
  agent: AgUiAgent,
  allowed: Card[],
  resume: () => Promise<Report>,
): Promise<Report> {
  const cards = allowed.filter(isPerCall)
  const since = agent.messages.length
  for (const card of cards) note(agent, card, true)
  try {
    return await resume()
  } catch (error) {
    if (error instanceof Refusal) for (const card of cards) note(agent, card, false)
    throw error
  } finally {
    const results = agent.messages.slice(since).flatMap(({ toolCallId }) => toolCallId ?? [])
    for (const card of cards) {
      const waits = openInterrupts(agent).some(({ id }) => id === card.interrupt.id)
      if (!waits || results.includes(card.request.toolCallId ?? '')) note(agent, card, false)
    }
  }
}

/** Whether a resume may run a tool again. Only the bridge itself can read the thread's state. */
export async function wouldRerun(agent: AgUiAgent, cards: Card[]): Promise<boolean> {
  const ids = cards.filter(isPerCall).map(({ interrupt }) => interrupt.id)
  if (ids.length === 0) return false
  const { client, threadId } = agent as AgUiAgent & Bridge
  const state = await client?.threads?.getState(threadId)
  if (state) return ids.some((id) => hasThrown(state, id))
  const { openAllows } = lastRunOf(agent)
  return ids.some((id) => openAllows.get(id) || withStorage((all) => all.getItem(PREFIX + id)))
}
