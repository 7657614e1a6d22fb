// A graph over HTTP announces a `per_call` interrupt whose tool threw just as it does one that
// nobody has answered. So the browser notes each allow before it leaves, until its end is known.
import { hasThrown } from '../langgraph/rerun.ts'
import { lastRunOf } from './last-run.ts'
import type { AgUiAgent, Card } from './protocol.ts'

/** What the bridge has that an agent over HTTP lacks. */
interface Bridge {
  threadId: string
  client?: { threads?: { getState: (threadId: string) => Promise<unknown> } }
}

/** The key in `localStorage`, with its format's version. LangGraph's ids differ between threads. */
const keyOf = ({ interrupt }: Card): string => `tool-confirm:open-allow:1:${interrupt.id}`

/** Where there is no storage, or it is blocked or full, only the agent remembers. */
function withStorage<Value>(act: (storage: Storage) => Value): Value | undefined {
  try {
    return act(localStorage)
  } catch {
    return undefined
  }
}

/** Notes that a call's allow may have been stored without its tool returning, or takes that back. */
export function noteAllow(agent: AgUiAgent, card: Card, isOpen: boolean): void {
  const key = keyOf(card)
  lastRunOf(agent).openAllows.set(key, isOpen)
  withStorage((storage) => (isOpen ? storage.setItem(key, 'true') : storage.removeItem(key)))
}

/** Whether a resume may run a tool again. Only the bridge itself can read the thread's state. */
export async function wouldRerun(agent: AgUiAgent, cards: Card[]): Promise<boolean> {
  if (cards.length === 0) return false
  const { client, threadId } = agent as AgUiAgent & Bridge
  const state = await client?.threads?.getState(threadId)
  if (state) return cards.some(({ interrupt }) => hasThrown(state, interrupt.id))
  const { openAllows } = lastRunOf(agent)
  return cards
    .map(keyOf)
    .some((key) => openAllows.get(key) || withStorage((all) => all.getItem(key)))
}
