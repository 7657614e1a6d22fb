import type { OptionKinds } from '../core/check-options.ts'
import { isRecord, isText } from '../core/values.ts'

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
export type Transport = Omit<GateEndpoint, 'confirmUrl'>

/** A URL's parameters. One that is `undefined` is left out. */
export type Query = Record<string, string | undefined>

/** A request, apart from its URL. */
export interface Outgoing extends Pick<RequestInit, 'keepalive'> {
  method: 'GET' | 'POST' | 'DELETE'
  json?: unknown
}

/** A reply with its body read. `body` is `undefined` if there was one and it was not a JSON object. */
export interface Reply {
  status: number
  body: Record<string, unknown> | undefined
  /** A body that is one short line of plain text. */
  line?: string
}

/** How long a request waits for its reply. */
export const TIMEOUT_MS = 30_000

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

/** Reads a reply's body. */
export function toReply(status: number, text: string): Reply {
  try {
    const body: unknown = text ? JSON.parse(text) : {}
    return { status, body: isRecord(body) ? body : undefined }
  } catch {
    return { status, body: undefined, line: /^[^<{[\n][^\n]{0,199}$/.test(text) ? text : undefined }
  }
}

/** Reads a response's JSON body. */
export async function readReply(response: Response): Promise<Reply> {
  return toReply(response.status, (await response.text()).trim())
}

/** Whether time alone may cure a failure with this status. A 501 says that a route is missing. */
export function mayPass(status: number): boolean {
  return status === 429 || (status >= 500 && status !== 501)
}
