import { type Scenario, scenarios } from 'mock-agent/scenarios'
import { hasRealServer } from './api.ts'

/** An address with no query opens on this. `?scenario=` opens an empty chat. */
const OPENING_SCENARIO = 'double-charge'

/** Which chat the page shows. */
export interface ChatAddress {
  session: string
  scenario?: Scenario
  /** The chat began before this page loaded, so its scenario has been started. */
  resumed?: boolean
  /** A `?scenario=` that names none. */
  unknownScenario?: string
}

/** The address of a new chat. */
export function newAddress(scenario?: Scenario): ChatAddress {
  return { session: crypto.randomUUID().slice(0, 13), scenario }
}

/** The chat that the page's URL asks for. The Node server continues one that it may still hold. */
export function readAddress(): ChatAddress {
  const query = new URLSearchParams(location.search)
  const id = location.search ? query.get('scenario')?.trim().toLowerCase() : OPENING_SCENARIO
  const scenario = scenarios.find((candidate) => candidate.id === id)
  const earlier = query.get('chat')?.trim()
  if (hasRealServer && earlier) return { session: earlier, scenario, resumed: true }
  return { ...newAddress(scenario), unknownScenario: scenario ? undefined : id }
}

/** Puts a chat in the URL, so that a reload or a second tab finds it. */
export function writeAddress({ session, scenario }: ChatAddress): void {
  const url = new URL(location.href)
  if (url.searchParams.get('chat') === session) return
  url.search = ''
  if (scenario || !hasRealServer) url.searchParams.set('scenario', scenario?.id ?? '')
  if (hasRealServer) url.searchParams.set('chat', session)
  history.replaceState(null, '', url)
}
