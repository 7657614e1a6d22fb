import {
  checkEndpoint,
  extendUrl,
  fetchWith,
  type GateEndpoint,
  type Outgoing,
  type Query,
  readReply,
  type Reply,
  TIMEOUT_MS,
  type Transport,
} from './endpoint.ts'
import { RequestError } from './errors.ts'

/** Sends a request and reads its reply. Rejects only if there is none in time. */
export async function exchange(
  transport: Transport,
  url: string,
  request: Outgoing,
): Promise<Reply> {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  try {
    return await readReply(await fetchWith(transport, url, { ...request, signal }))
  } catch (cause) {
    throw new RequestError(signal.aborted ? 'no-reply' : 'unreachable', { cause })
  }
}

/** Calls a route of the gate. `path` is below `confirmUrl`. */
export async function callGate(
  endpoint: GateEndpoint,
  method: Outgoing['method'],
  { path, query = {}, ...request }: Omit<Outgoing, 'method'> & { path?: string; query?: Query },
): Promise<Reply> {
  checkEndpoint(endpoint)
  const url = path ? extendUrl(endpoint.confirmUrl, query, path) : endpoint.confirmUrl
  return exchange(endpoint, url, { ...request, method })
}
