import type * as v from 'valibot'
import { extendUrl, fetchWith, readReply, type Reply } from '../client/endpoint.ts'
import { causeOf } from '../client/errors.ts'
import { readShape } from '../client/schemas.ts'
import { isRecord, messageOf } from '../core/values.ts'
import type { Settings } from './settings.ts'
import { duration } from './terminal.ts'
import { CannotCheck, type Step } from './verdicts.ts'

/** A request to the backend. */
export interface Outgoing {
  method: 'GET' | 'POST' | 'DELETE'
  url: string
  json?: unknown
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

/** One check's line to the backend. It keeps what went over it, and what would not parse. */
export class Line {
  readonly settings: Settings
  readonly faults: Faults
  readonly steps: Step[] = []

  constructor(settings: Settings, faults: Faults) {
    this.settings = settings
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
    const { url, ...init } = request
    const timer = setTimeout(() => hangUp.abort(), timeoutMs)
    // A redirect would take the person's headers to wherever it leads.
    const direct: typeof fetch = (to, options) => fetch(to, { ...options, redirect: 'manual' })
    try {
      const { signal } = hangUp
      const response = await fetchWith({ fetch: direct, headers }, url, { ...init, signal })
      await refuseDetours(request, response)
      return await take(response)
    } catch (error) {
      if (error instanceof CannotCheck) throw error
      if (hangUp.signal.aborted) {
        throw new CannotCheck(
          `${nameOf(request)} got no reply within ${duration(timeoutMs)}.`,
          'A proxy or compression may be holding it back. If it is only slow, raise --timeout.',
        )
      }
      throw new CannotCheck(
        `${nameOf(request)} did not reach ${new URL(url).host}: ${rootCause(error)}.`,
        'Is the backend running, and is that its address?',
      )
    } finally {
      clearTimeout(timer)
    }
  }

  /** Calls a route. `brief` names the request in the outline. */
  async call(request: Outgoing, brief?: string): Promise<Reply> {
    const json = request.json === undefined ? '' : ` ${JSON.stringify(request.json)}`
    const step: Step = { line: `→ ${nameOf(request)}${json}` }
    this.steps.push(step)
    const reply = await this.send(request, readReply)
    const body = reply.body ? JSON.stringify(reply.body) : (reply.line ?? '(not JSON)')
    step.brief = brief && `${brief} ${reply.status}`
    this.steps.push({ line: `← ${reply.status} ${body}` })
    return reply
  }

  /** Reads a route that a backend need not have. Nothing if it lacks it, or the reply is faulty. */
  async get<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
    { session, brief }: { session?: string; brief?: string } = {},
  ): Promise<{ isOffered: boolean; body?: T }> {
    const reply = await this.call({ method: 'GET', url: this.route(path, session) }, brief)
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

async function refuseDetours(request: Outgoing, response: Response): Promise<void> {
  const location = response.status < 400 && response.headers.get('location')
  if (location && response.status >= 300) {
    await response.body?.cancel()
    throw new CannotCheck(
      `${nameOf(request)} redirects to ${location.split('?')[0]}.`,
      'Give the final URL. If that is a sign-in page, pass your cookie or token with --header.',
    )
  }
  if (response.status === 401) throw signInRefused(request, await readReply(response))
}

/** The error for a 401 or a 403. */
export function signInRefused(request: Outgoing, reply: Reply): CannotCheck {
  return new CannotCheck(
    `${nameOf(request)} refused the sign-in: ${describeReply(reply)}.`,
    'Pass the headers that your page sends, such as --header "Authorization: Bearer …".',
  )
}
