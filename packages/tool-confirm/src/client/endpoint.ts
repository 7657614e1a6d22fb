import { isRecord, isText, messageOf } from '../core/values.ts'

/** Where the gate's handler is, and how to reach it. */
export interface GateEndpoint {
  /** The URL that takes decisions, such as `/api/tool-confirm`. */
  confirmUrl: string
  fetch?: typeof fetch
  /** Sent with every request. A function is called each time, so a token can be fresh. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>)
}

/** A reply with its body read. `body` is `undefined` if there was one and it was not a JSON object. */
export interface Reply {
  status: number
  body: Record<string, unknown> | undefined
  /** A body that is one short line of plain text. */
  line?: string
}

const TIMEOUT_MS = 30_000

/** Throws unless there is a URL to send decisions to. */
export function checkEndpoint(endpoint: GateEndpoint | undefined): void {
  if (isText(endpoint?.confirmUrl)) return
  throw new TypeError('confirmUrl must be the URL that takes decisions, such as /api/tool-confirm.')
}

/** Sends a request with the host's `fetch` and headers, and a JSON body if there is one. */
export async function fetchWith(
  { fetch: send = fetch, headers }: Omit<GateEndpoint, 'confirmUrl'>,
  url: string,
  { method, json, signal }: { method: string; json?: unknown; signal: AbortSignal },
): Promise<Response> {
  const all = new Headers(typeof headers === 'function' ? await headers() : headers)
  if (json !== undefined) all.set('content-type', 'application/json')
  // A plain object survives the `{ ...init.headers }` that wrappers of fetch tend to do.
  const init = { method, signal, headers: Object.fromEntries(all), cache: 'no-store' } as const
  return send(url, json === undefined ? init : { ...init, body: JSON.stringify(json) })
}

/** Reads a response's JSON body. */
export async function readReply(response: Response): Promise<Reply> {
  const text = (await response.text()).trim()
  try {
    const body: unknown = text ? JSON.parse(text) : {}
    return { status: response.status, body: isRecord(body) ? body : undefined }
  } catch {
    const line = /^[^<{[\n][^\n]{0,199}$/.test(text) ? text : undefined
    return { status: response.status, body: undefined, line }
  }
}

/** The server's own words in an error body or frame, in any of the usual shapes. */
export function causeOf(body: Record<string, unknown> | undefined): string | undefined {
  const error = body?.error ?? body?.detail ?? body?.message
  const text = isRecord(error) ? error.message : error
  return typeof text === 'string' ? text : undefined
}

/** An error for a reply that was not the expected one. */
export function replyError({ status, body, line }: Reply): Error {
  const isWrongUrl = status === 404 || status < 300
  const cause = causeOf(body) ?? (isWrongUrl ? undefined : line)
  if (cause)
    return new Error(`${cause} (HTTP ${status})${status === 404 ? '. Check the URL.' : ''}`)
  return new Error(
    `The server replied HTTP ${status}${isWrongUrl ? ', not as expected. Check the URL' : ''}.`,
  )
}

/** Calls a route of the gate. `path` is below `confirmUrl`, whose own query is kept. */
export async function callGate(
  endpoint: GateEndpoint,
  method: 'GET' | 'POST' | 'DELETE',
  {
    path,
    query = {},
    json,
  }: { path?: string; query?: Record<string, string | undefined>; json?: unknown },
): Promise<Reply> {
  checkEndpoint(endpoint)
  const [base = '', ownQuery] = endpoint.confirmUrl.split('?')
  const params = new URLSearchParams(ownQuery)
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) params.set(name, value)
  const url = path
    ? `${base.replace(/\/$/, '')}/${path}?${params.toString()}`.replace(/\?$/, '')
    : endpoint.confirmUrl
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS)
  try {
    return await readReply(await fetchWith(endpoint, url, { method, json, signal: timeout.signal }))
  } catch (error) {
    const cause = timeout.signal.aborted ? `no reply in ${TIMEOUT_MS / 1000} s` : messageOf(error)
    throw new Error(`The server could not be reached: ${cause}`, { cause: error })
  } finally {
    clearTimeout(timer)
  }
}
