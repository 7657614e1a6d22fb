import * as v from 'valibot'
import { errorReply } from './json-body.ts'
import { sleep } from './sleep.ts'

const SLOW_MS = 2500

/** The body of `PUT …/api/server`. */
export const FaultRequest = v.object({ fault: v.picklist(['none', '500', 'offline', 'slow']) })

/** What happens to a decision on its way to the gate. */
export type Fault = v.InferOutput<typeof FaultRequest>['fault']

/** The reply that a decision gets in place of the gate's, or `undefined` to let it through. */
export async function applyFault(fault: Fault): Promise<Response | undefined> {
  if (fault === '500') return errorReply(500, 'A simulated server error.')
  if (fault === 'offline') return Response.error()
  if (fault === 'slow') await sleep(SLOW_MS)
  return undefined
}
