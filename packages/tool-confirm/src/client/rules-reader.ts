import type * as v from 'valibot'
import { callGate } from './call-gate.ts'
import type { GateEndpoint } from './endpoint.ts'
import { readOkBody } from './schemas.ts'

/** Makes a function that reads `GET rules`. A gate sends the rules again only if they have changed. */
export function createRulesReader<Rules>(
  schema: v.GenericSchema<unknown, { rules: Rules }>,
): (endpoint: GateEndpoint) => Promise<Rules> {
  let last: { tag: string; rules: Rules } | undefined
  return async (endpoint) => {
    const known = last
    const reply = await callGate(endpoint, 'GET', { path: 'rules', query: { known: known?.tag } })
    const { unchanged, tag } = reply.body ?? {}
    const { rules } = known && unchanged === true ? known : readOkBody(schema, reply, 'rules')
    last = typeof tag === 'string' ? { tag, rules } : undefined
    return rules
  }
}
