import { isText, withoutNulls } from '../../core/values.ts'
import type { StopReply } from '../../protocol/wire.ts'
import { refresh, stopCall, stopRun } from '../call/ending.ts'
import { findCall, readDecisions, readInbox, readRequests } from '../call/inbox.ts'
import { listPending, withCurrentPicks } from '../call/lookup.ts'
import { readAudit, revokeRule } from '../call/records.ts'
import { resolveAnswer } from '../call/resolve.ts'
import { readChangedRules } from '../call/rules-since.ts'
import { InputError } from '../errors.ts'
import { approvalReply, inboxCall, pendingFrame } from '../ledger/frames.ts'
import { checkLength } from '../limits.ts'
import type { GateContext } from '../runtime/context.ts'
import { findUnknown } from '../schemas.ts'
import type { Actor, Resolution } from '../types.ts'
import { readJsonBody } from './read-body.ts'
import { answerResponse, json, noSuchApproval } from './responses.ts'

/** A request from someone who is signed in. `id` is the last part of a path that has one. */
interface RouteRequest {
  request: Request
  actor: Actor
  id: string
  query: URLSearchParams
}

type Route = (context: GateContext, request: RouteRequest) => Promise<Response>

const ANSWER_FIELDS = [
  'session_id',
  'approval_id',
  'decision',
  'reason',
  'edited_args',
  'reach',
  'times',
  'keep_waiting',
]

/** Only the inbox reads `user`, and `details` asks for what every reply has. */
const OTHER_FIELDS = new Set(['user', 'details'])

function readName({ settings }: GateContext, field: string, value: unknown): string {
  if (!isText(value)) throw new InputError(`${field} must be a non-empty string.`)
  checkLength(field, value, settings.limits, 'nameLength')
  return value
}

function readPage(query: URLSearchParams): { limit?: number; cursor?: string } {
  const limit = query.get('limit')
  return { limit: limit ? Number(limit) : undefined, cursor: query.get('cursor') || undefined }
}

/** The fields that the asker's answer and a second person's have in common. */
function readAnswer(
  context: GateContext,
  body: Record<string, unknown>,
): Omit<Resolution, 'user' | 'approvalId'> {
  // Ignored, a misspelt edit would run the arguments that the person changed, and a misspelt
  // `times` would save a rule with no count.
  const unknown = findUnknown(withoutNulls(body), ANSWER_FIELDS, OTHER_FIELDS)
  if (unknown) throw new InputError(`In the answer, ${unknown}.`)
  return {
    session: readName(context, 'session_id', body.session_id),
    decision: readName(context, 'decision', body.decision),
    reason: body.reason as string | undefined,
    editedArgs: body.edited_args,
    reach: body.reach as Resolution['reach'],
    times: body.times as Resolution['times'],
    keepWaiting: body.keep_waiting as string[] | undefined,
  }
}

const postAnswer: Route = async (context, { request, actor: { user } }) => {
  const body = await readJsonBody(request, context.settings.limits)
  const answer = readAnswer(context, body)
  const approvalId = readName(context, 'approval_id', body.approval_id)
  return answerResponse(await resolveAnswer(context, { ...answer, user, approvalId }))
}

const getApproval: Route = async (context, { actor: { user }, id, query }) => {
  const stored = await context.ledger.get({ user, id })
  const inSession = (query.get('session_id') ?? stored?.session) === stored?.session
  const record = inSession && (await refresh(context, stored))
  return record ? json(approvalReply(record)) : noSuchApproval()
}

const deleteApproval: Route = async (context, { actor: { user }, id, query }) => {
  const session = readName(context, 'session_id', query.get('session_id'))
  return answerResponse(await stopCall(context, { user, session, approvalId: id }))
}

const deleteRun: Route = async (context, { actor: { user }, id, query }) => {
  const session = readName(context, 'session_id', query.get('session_id'))
  const { cancelled } = await stopRun(context, { user, session, scope: id })
  return json({ stopped: true, cancelled } satisfies StopReply)
}

const getPending: Route = async (context, { actor: { user }, query }) => {
  const session = query.get('session_id') ?? undefined
  checkLength('session_id', session, context.settings.limits, 'nameLength')
  const waiting = await listPending(context, user, session)
  const pending =
    query.get('only') === 'ids'
      ? waiting.map(({ id }) => ({ approval_id: id }))
      : (await withCurrentPicks(context, waiting)).map(pendingFrame)
  return json({ pending })
}

const getRules: Route = async (context, { actor, query }) => {
  return json(await readChangedRules(context, actor.user, query.get('known') ?? undefined))
}

const deleteRule: Route = async (context, { actor, id }) => {
  const revoked = await revokeRule(context, actor.user, id)
  return json({ revoked }, revoked ? 200 : 404)
}

const getAudit: Route = async (context, { actor: { user }, query }) => {
  return json(await readAudit(context, { user, ...readPage(query) }))
}

function listRoute(read: typeof readInbox): Route {
  return async (context, { actor, query }) =>
    json(await read(context, { ...actor, ...readPage(query) }))
}

const getInboxCall: Route = async (context, { actor, id, query }) => {
  const asker = query.has('user') ? readName(context, 'user', query.get('user')) : undefined
  const record = await findCall(context, actor, id, asker)
  if (!record) return noSuchApproval()
  // A page that names the asker has the call already.
  return json({ ...approvalReply(record), call: asker ? undefined : inboxCall(record, actor.user) })
}

const postInboxAnswer: Route = async (context, { request, actor, id }) => {
  const body = await readJsonBody(request, context.settings.limits)
  const user = readName(context, 'user', body.user)
  const answer = { ...readAnswer(context, body), user, approvalId: id, actor }
  return answerResponse(await resolveAnswer(context, answer))
}

/** What each path below `/tool-confirm` does, by method. */
export const ROUTES: Record<string, Record<string, Route>> = {
  '': { POST: postAnswer },
  pending: { GET: getPending },
  'approvals/:id': { GET: getApproval, DELETE: deleteApproval },
  'runs/:id': { DELETE: deleteRun },
  rules: { GET: getRules },
  'rules/:id': { DELETE: deleteRule },
  audit: { GET: getAudit },
  inbox: { GET: listRoute(readInbox) },
  requests: { GET: listRoute(readRequests) },
  decisions: { GET: listRoute(readDecisions) },
  'inbox/:id': { GET: getInboxCall, POST: postInboxAnswer },
}
