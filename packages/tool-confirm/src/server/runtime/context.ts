import type { Ledger } from '../ledger/ledger.ts'
import type { Settings } from '../settings.ts'
import type { Lifetime } from './lifetime.ts'
import type { Backlog } from './outage.ts'
import type { Presence } from './presence.ts'
import type { WaitingBytes } from './waiting-bytes.ts'

/** The parts of one gate. */
export interface GateContext {
  settings: Settings
  ledger: Ledger
  presence: Presence
  waitingBytes: WaitingBytes
  lifetime: Lifetime
  backlog: Backlog
}
