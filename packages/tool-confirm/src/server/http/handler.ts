import { isText } from '../../core/values.ts'
import type { PendingFrame } from '../../core/protocol/wire.ts'
import type { GateContext } from '../runtime/context.ts'
import { checkEditName } from '../call/edit.ts'
import { InputError, StoreError } from '../errors.ts'
import { listPending, refresh, reload } from '../ledger/lookup.ts'
import { readJsonBody } from './read-body.ts'
import { listRules, readAudit, revokeRule } from '../ledger/records.ts'
import { resolveAnswer, stopCall } from '../call/resolve.ts'
import type { Authenticate, ResolveResult } from '../types.ts'
import { decisionFrame, executionOutcome, startFrame } from '../ledger/views.ts'

interface RouteRequest {
  request: Request
  user: string
  id: string
  query: URLSearchParams
}

type Route = (context: GateContext, call: RouteRequest) => Promise<Response>

const PATH = /\/tool-confirm(?:\/(pending|rules|audit|approvals)(?:\/([^/]+))?)?\/?$/

function json(body: unknown, status = 200, headers?: Record<string, string>): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store', ...headers } })
}

function errorResponse(error: string, status: number, headers?: Record<string, string>): Response {
  return json({ resolved: false, error }, status, headers)
}

function answerResponse(result: ResolveResult): Response {
  return json(result, result.resolved ? 200 : result.status ? 409 : 404)
}

function required(name: string, value: unknown): string {
  if (!isText(value)) throw new InputError(`${name} must be a non-empty string.`)
  return value
}

const decide: Route = async (context, { request, user }) => {
  const body = await readJsonBody(request, context.settings.limits)
  checkEditName(body, 'edited_args')
  const result = await resolveAnswer(context, {
    user,
    session: required('session_id', body.session_id),
    approvalId: required('approval_id', body.approval_id),
    decision: required('decision', body.decision),
    reason: body.reason as string | undefined,
    editedArgs: body.edited_args,
  })
  return answerResponse(result)
}

const stop: Route = async (context, { user, id, query }) => {
  const session = required('session_id', query.get('session_id'))
  return answerResponse(await stopCall(context, { user, session, approvalId: id }))
}

const pending: Route = async (context, { user, query }) => {
  const session = query.get('session_id')
  const frames = (await listPending(context, user))
    .filter((record) => session === null || record.session === session)
    .map((record): PendingFrame => ({
      ...startFrame(record),
      scope: record.scope,
      session_id: record.session,
    }))
  return json({ pending: frames })
}

const approval: Route = async (context, { user, id, query }) => {
  const stored = await reload(context, { user, id })
  const inSession = stored && (query.get('session_id') ?? stored.session) === stored.session
  const record = inSession && (await refresh(context, stored))
  if (!record) return json({ resolved: false }, 404)
  if (!record.verdict) return json({ approval_id: id, status: 'pending' })
  const { type: _type, ...decision } = decisionFrame(id, record.verdict)
  return json({ ...decision, outcome: executionOutcome(record) })
}

const rules: Route = async (context, { user }) => json({ rules: await listRules(context, user) })

const revoke: Route = async (context, { user, id }) => {
  const revoked = await revokeRule(context, user, id)
  return json({ revoked }, revoked ? 200 : 404)
}

const audit: Route = async (context, { user, query }) => {
  const limit = query.get('limit') ? Number(query.get('limit')) : undefined
  return json(await readAudit(context, { user, limit, cursor: query.get('cursor') || undefined }))
}

const ROUTES: Record<string, Record<string, Route>> = {
  '': { POST: decide },
  pending: { GET: pending },
  'approvals/:id': { GET: approval, DELETE: stop },
  rules: { GET: rules },
  'rules/:id': { DELETE: revoke },
  audit: { GET: audit },
}

function decodeId(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    throw new InputError('The id in the path is not valid percent-encoding.')
  }
}

/** The gate's HTTP routes, as one function from Request to Response. */
export function createHandler(
  context: GateContext,
  authenticate: Authenticate | undefined,
): (request: Request) => Promise<Response> {
  if (typeof authenticate !== 'function') {
    throw new TypeError('gate.handler needs authenticate: (request) => a user id, or null.')
  }
  return async (request) => {
    if (typeof request?.headers?.get !== 'function') {
      throw new TypeError(
        "gate.handler takes a Web Request. Wrap it for Node's http or Express with getRequestListener from @hono/node-server.",
      )
    }
    const { pathname, searchParams: query } = new URL(request.url)
    const [matched, name = '', id = ''] = PATH.exec(pathname) ?? []
    if (!matched && !pathname.includes('/tool-confirm/')) {
      // Not 404, which a client would show as a call that is gone while the call still waits.
      return errorResponse('The handler must be mounted at a path that ends in /tool-confirm.', 500)
    }
    const methods = matched ? ROUTES[id ? `${name}/:id` : name] : undefined
    if (!methods) return errorResponse('There is no such route.', 404)
    const route = Object.hasOwn(methods, request.method) && methods[request.method]
    const allow = Object.keys(methods).join(', ')
    if (!route) return errorResponse(`This route takes ${allow}.`, 405, { allow })
    const user = await authenticate(request)
    if (!user) return errorResponse('You are not signed in.', 401)
    if (!isText(user))
      return errorResponse('authenticate must return the user id as a string.', 500)
    try {
      return await route(context, { request, user, id: decodeId(id), query })
    } catch (error) {
      if (error instanceof InputError) return errorResponse(error.message, error.status)
      if (error instanceof StoreError) return errorResponse(error.message, 503)
      throw error
    }
  }
}
