import type { OptionKinds } from '../core/check-options.ts'
import { isText } from '../core/values.ts'
import { type Reply, RequestError, toReply } from './errors.ts'

/** Where the gate's handler is, and how to reach it. */
export interface GateEndpoint {
  /** The URL that takes decisions, such as `/api/tool-confirm`. */
  confirmUrl: string
  fetch?: typeof fetch
  /** Sent with every request. A function is called each time, so a token can be fresh. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>)
}

/** The same, for `checkOptions`. */
export const ENDPOINT_OPTIONS: OptionKinds = {
  confirmUrl: 'string',
  fetch: 'function',
  headers: ['object', 'function'],
}

/** How the host's requests are sent. */
type Transport = Omit<GateEndpoint, 'confirmUrl'>

type Query = Record<string, string | undefined>

interface Outgoing extends Pick<RequestInit, 'keepalive'> {
  method: 'GET' | 'POST' | 'DELETE'
  json?: unknown
}

const TIMEOUT_MS = 30_000

/** Throws unless there is a URL to send decisions to. */
export function checkEndpoint(endpoint: GateEndpoint | undefined): void {
  if (isText(endpoint?.confirmUrl)) return
  throw new TypeError('confirmUrl must be the URL that takes decisions, such as /api/tool-confirm.')
}

/** A URL with more query parameters and, if given, a path below it. Its own query is kept. */
export function extendUrl(url: string, query: Query, path?: string): string {
  const [base = '', ownQuery] = url.split('?')
  const params = new URLSearchParams(ownQuery)
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) params.set(name, value)
  }
  const target = path ? `${base.replace(/\/$/, '')}/${path}` : base
  const search = params.toString()
  return search ? `${target}?${search}` : target
}

/** Sends a request with the host's `fetch` and headers, and a JSON body if there is one. */
export async function fetchWith(
  { fetch: send = fetch, headers }: Transport,
  url: string,
  { json, ...request }: Outgoing & { signal: AbortSignal },
): Promise<Response> {
  const all = new Headers(typeof headers === 'function' ? await headers() : headers)
  if (json !== undefined) all.set('content-type', 'application/json')
  // A plain object survives the `{ ...init.headers }` that wrappers of fetch tend to do.
  const init = { ...request, headers: Object.fromEntries(all), cache: 'no-store' } as const
  return send(url, json === undefined ? init : { ...init, body: JSON.stringify(json) })
}

/** Reads a response's JSON body. */
export async function readReply(response: Response): Promise<Reply> {
  return toReply(response.status, (await response.text()).trim())
}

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
