import * as v from 'valibot'
import { errorReply } from './json-body.ts'
import { sleep } from './sleep.ts'
import type { Scenario } from './turn.ts'

const SLOW_MS = 2500
const CUT_MS = 4000

/** The body of `PUT …/api/server`. */
export const FaultRequest = v.object({ fault: v.picklist(['none', '500', 'offline', 'slow']) })

/** What goes wrong on the way to the gate. `offline` hits every request, the others only answers. */
export type Fault = v.InferOutput<typeof FaultRequest>['fault']

/** The faults of one backend: the one that is switched on, and those that scenarios bring. */
export interface Faults {
  current: () => Fault
  set: (fault: Fault) => void
  /** Lays a scenario's trap in its chat, in place of the last turn's. */
  prepare: (session: string, scenario: Scenario) => void
  /** The reply that a request gets in place of the gate's, or `undefined` to let it through. */
  apply: (request: Request) => Promise<Response | undefined>
}

async function sessionOf(decision: Request): Promise<string> {
  const body: unknown = await decision
    .clone()
    .json()
    .catch(() => undefined)
  return body instanceof Object && 'session_id' in body ? String(body.session_id) : ''
}

/** Makes the faults of a backend, with none switched on. */
export function createFaults(): Faults {
  const traps = new Map<string, Scenario['trap']>()
  let fault: Fault = 'none'
  let offlineUntil = 0

  const current = (): Fault => (Date.now() < offlineUntil ? 'offline' : fault)
  const springs = (session: string, trap: Scenario['trap']): boolean =>
    traps.get(session) === trap && traps.delete(session)

  return {
    current,
    set(next) {
      fault = next
      offlineUntil = 0
    },
    prepare(session, { trap }) {
      if (trap) traps.set(session, trap)
      else traps.delete(session)
    },
    async apply(request) {
      const { pathname, searchParams } = new URL(request.url)
      const isStop = request.method === 'DELETE' && pathname.includes('/runs/')
      if (isStop && springs(searchParams.get('session_id') ?? '', 'stop-offline')) {
        offlineUntil = Date.now() + CUT_MS
      }
      if (current() === 'offline') return Response.error()
      if (request.method !== 'POST') return undefined
      if (springs(await sessionOf(request), 'answer-fails') || fault === '500') {
        return errorReply(500, 'A simulated server error.')
      }
      if (fault === 'slow') await sleep(SLOW_MS)
      return undefined
    },
  }
}
