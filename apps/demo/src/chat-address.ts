import { type Scenario, scenarios } from 'mock-agent/scenarios'
import { hasRealServer } from './api.ts'
import { readPreference, writePreference } from './preferences.ts'

/** Which chat the page shows. */
export interface ChatAddress {
  session: string
  /** The scenario to start. A chat that was begun before this page loaded has none. */
  scenario?: Scenario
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
  const id = query.get('scenario')?.trim().toLowerCase()
  const earlier = query.get('chat') || (id ? undefined : readPreference('chat'))
  if (hasRealServer && earlier) return { session: earlier }
  const scenario = scenarios.find((candidate) => candidate.id === id)
  return { ...newAddress(scenario), unknownScenario: scenario ? undefined : id }
}

/** Puts a chat in the URL, so that a reload or a second tab finds it. */
export function writeAddress({ session, scenario }: ChatAddress): void {
  const url = new URL(location.href)
  if (hasRealServer) writePreference('chat', session)
  if (url.searchParams.get('chat') === session) return
  url.search = ''
  if (scenario) url.searchParams.set('scenario', scenario.id)
  if (hasRealServer) url.searchParams.set('chat', session)
  history.replaceState(null, '', url)
}
