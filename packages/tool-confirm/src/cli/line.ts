import type * as v from 'valibot'
import { extendUrl, fetchWith, readReply, type Reply } from '../client/endpoint.ts'
import { causeOf } from '../client/errors.ts'
import { readShape } from '../client/schemas.ts'
import { isRecord, messageOf } from '../core/values.ts'
import type { Consent } from './consent.ts'
import type { Settings } from './options.ts'
import { duration } from './terminal.ts'
import { ADVICE, CannotCheck, type Step } from './verdicts.ts'

/** A request to the backend. `brief` names it in the outline of a check. */
export interface Outgoing {
  method: 'GET' | 'POST' | 'DELETE'
  url: string
  json?: unknown
  brief?: string
}

/** What the page could not read, by cause, with the step that shows it. */
export type Faults = Map<string, Step>

/** A request as it is printed. The query is left out, since it may hold a token. */
export function nameOf({ method, url }: Outgoing): string {
  return `${method} ${new URL(url).pathname}`
}

/** A reply's status, and the server's own words if it has any. */
export function describeReply({ status, body, line }: Reply): string {
  const said = causeOf(body) ?? line
  return said ? `${status} (${said})` : String(status)
}

/** The error for a reply after which nothing can be checked. `advice` is for any but a refused sign-in. */
export function unusable(request: Outgoing, reply: Reply, advice: string): CannotCheck {
  const isSignIn = reply.status === 401 || reply.status === 403
  const said = `${isSignIn ? 'refused the sign-in:' : 'replied'} ${describeReply(reply)}`
  return new CannotCheck(`${nameOf(request)} ${said}.`, isSignIn ? ADVICE.signIn : advice)
}

/** Whether a reply says that there is no such route. Some hosts serve their page in its place. */
export function isMissing({ status, body }: Reply): boolean {
  if (body?.resolved !== undefined) return status === 404 && !!body.error
  return [404, 405, 501].includes(status) || (status === 200 && !body)
}

function rootCause(error: unknown): string {
  if (isRecord(error) && error.cause) return rootCause(error.cause)
  return isRecord(error) && typeof error.code === 'string' ? error.code : messageOf(error)
}

function findDropped(given: unknown, read: unknown): string | undefined {
  if (given === read || !(given instanceof Object && read instanceof Object)) return undefined
  const kept = new Map<string, unknown>(Object.entries(read))
  for (const [name, value] of Object.entries(given)) {
    if (!kept.has(name) || value === null || (Array.isArray(value) && value.length === 0)) continue
    if (kept.get(name) === undefined) return name
    const below = findDropped(value, kept.get(name))
    if (below) return `${name}.${below}`
  }
  return undefined
}

/** A redirect would take the person's headers to wherever it leads. */
const direct: typeof fetch = (url, options) => fetch(url, { ...options, redirect: 'manual' })

/** One check's line to the backend. It keeps what went over it, and what would not parse. */
export class Line {
  readonly settings: Settings
  readonly consent: Consent
  readonly steps: Step[] = []
  protected faults: Faults

  constructor(settings: Settings, consent: Consent, faults: Faults) {
    this.settings = settings
    this.consent = consent
    this.faults = faults
  }

  /** Notes a fault of the wire, which the last step shows. */
  fault(cause: string): void {
    if (!this.faults.has(cause)) this.faults.set(cause, this.steps.at(-1)!)
  }

  /** What has just come, as the page would read it. */
  read<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T | undefined {
    try {
      return this.noteDropped(value, readShape(schema, value, what), what)
    } catch (error) {
      this.fault(messageOf(error))
      return undefined
    }
  }

  /** Notes a field that the page can do without, and so drops if it is wrong. Returns `read`. */
  noteDropped<T>(given: unknown, read: T, what: string): T {
    const path = findDropped(given, read)
    if (path) this.fault(`Malformed ${what}: ${path} has a value that the page passes over.`)
    return read
  }

  /** The URL of a route below the confirm URL. */
  route(path: string, session?: string): string {
    return extendUrl(this.settings.confirmUrl, { session_id: session }, path)
  }

  /** Sends a request, and gives what `take` makes of the response within the timeout. */
  async send<T>(
    request: Outgoing,
    take: (response: Response) => Promise<T>,
    hangUp: AbortController = new AbortController(),
  ): Promise<T> {
    const { headers, timeoutMs } = this.settings
    const { method, url, json } = request
    const { signal } = hangUp
    const timer = setTimeout(() => hangUp.abort(), timeoutMs)
    const name = nameOf(request)
    try {
      const response = await fetchWith({ fetch: direct, headers }, url, { method, json, signal })
      if (response.status === 401) throw unusable(request, await readReply(response), ADVICE.signIn)
      const location = !response.ok && response.status < 400 && response.headers.get('location')
      if (!location) return await take(response)
      throw new CannotCheck(`${name} redirects to ${location.split('?')[0]}.`, ADVICE.redirect)
    } catch (error) {
      const [cause, advice] = signal.aborted
        ? [`got no reply within ${duration(timeoutMs)}`, ADVICE.noReply]
        : [`did not reach ${new URL(url).host}: ${rootCause(error)}`, ADVICE.down]
      // A body that is left unread would keep the process alive.
      hangUp.abort()
      throw error instanceof CannotCheck ? error : new CannotCheck(`${name} ${cause}.`, advice)
    } finally {
      clearTimeout(timer)
    }
  }

  /** Calls a route. */
  async call(request: Outgoing): Promise<Reply> {
    const json = request.json === undefined ? '' : ` ${JSON.stringify(request.json)}`
    const step: Step = { line: `→ ${nameOf(request)}${json}` }
    this.steps.push(step)
    const reply = await this.send(request, readReply)
    const body = reply.body ? JSON.stringify(reply.body) : (reply.line ?? '(not JSON)')
    step.brief = request.brief && `${request.brief} ${reply.status}`
    this.steps.push({ line: `← ${reply.status} ${body}` })
    return reply
  }

  /** Reads a route that a backend need not have. No `body` if it lacks it, or the reply is faulty. */
  async get<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
    { session, brief }: { session?: string; brief?: string } = {},
  ): Promise<{ isOffered: boolean; body?: T }> {
    const reply = await this.call({ method: 'GET', url: this.route(path, session), brief })
    // Some gateways answer 403 for a route that they do not know.
    if (isMissing(reply) || [403, 404].includes(reply.status)) return { isOffered: false }
    const what = `GET ${path.split('/')[0]}`
    if (reply.status === 200) {
      return { isOffered: true, body: this.read(schema, reply.body, `reply to ${what}`) }
    }
    this.fault(`${what} replied ${describeReply(reply)}.`)
    return { isOffered: true }
  }
}
