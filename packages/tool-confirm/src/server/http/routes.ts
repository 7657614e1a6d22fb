import { withoutNulls } from '../../core/values.ts'
import type { StopReply } from '../../protocol/wire.ts'
import { refresh, stopCall, stopRun } from '../call/ending.ts'
import { findCall, readInbox } from '../call/inbox.ts'
import { listPending, withCurrentPicks } from '../call/lookup.ts'
import { readAudit } from '../call/pages.ts'
import { resolveAnswer } from '../call/resolve.ts'
import { readChangedRules, revokeRule } from '../call/user-rules.ts'
import { InputError } from '../errors.ts'
import { approvalReply, inboxCall, startFrame } from '../ledger/frames.ts'
import { checkLength, readName } from '../limits.ts'
import type { GateContext } from '../runtime/context.ts'
import { findUnknown } from '../schemas.ts'
import type { Actor, PageRequest, Resolution } from '../types.ts'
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

function sessionIn({ settings }: GateContext, query: URLSearchParams): string {
  return readName('session_id', query.get('session_id'), settings.limits)
}

function pageIn(query: URLSearchParams): PageRequest {
  const limit = query.get('limit')
  return { limit: limit ? Number(limit) : undefined, cursor: query.get('cursor') || undefined }
}

/** Takes the asker's answer or, with an `id` in the inbox's path, one that may be a second person's. */
const postAnswer: Route = async (context, { request, actor, id }) => {
  const { limits } = context.settings
  const body = await readJsonBody(request, limits)
  // Ignored, a misspelt edit would run the arguments that the person changed, and a misspelt
  // `times` would save a rule with no count.
  const unknown = findUnknown(withoutNulls(body), ANSWER_FIELDS, OTHER_FIELDS)
  if (unknown) throw new InputError(`In the answer, ${unknown}.`)
  const name = (field: string): string => readName(field, body[field], limits)
  const whose = id
    ? { user: name('user'), approvalId: id, actor }
    : { user: actor.user, approvalId: name('approval_id') }
  const { reason, reach, times, edited_args: editedArgs, keep_waiting: keepWaiting } = body
  // `resolveAnswer` checks these.
  const details = { reason, reach, times, editedArgs, keepWaiting } as Partial<Resolution>
  const answer = { ...details, ...whose, session: name('session_id'), decision: name('decision') }
  return answerResponse(await resolveAnswer(context, answer))
}

function pageRoute(
  read: (context: GateContext, page: Actor & PageRequest) => Promise<object>,
): Route {
  return async (context, { actor, query }) =>
    json(await read(context, { ...actor, ...pageIn(query) }))
}

/** What each path below `/tool-confirm` does, by method. */
export const ROUTES: Record<string, Record<string, Route>> = {
  '': { POST: postAnswer },
  pending: {
    async GET(context, { actor, query }) {
      const session = query.get('session_id') ?? undefined
      checkLength('session_id', session, context.settings.limits)
      const waiting = await listPending(context, actor.user, session)
      const pending =
        query.get('only') === 'ids'
          ? waiting.map(({ id }) => ({ approval_id: id }))
          : (await withCurrentPicks(context, waiting)).map((call) => startFrame(call))
      return json({ pending })
    },
  },
  'approvals/:id': {
    async GET(context, { actor: { user }, id, query }) {
      const stored = await context.ledger.get({ user, id })
      const inSession = (query.get('session_id') ?? stored?.session) === stored?.session
      const record = inSession && (await refresh(context, stored))
      return record ? json(approvalReply(record)) : noSuchApproval()
    },
    async DELETE(context, { actor: { user }, id, query }) {
      const key = { user, session: sessionIn(context, query), approvalId: id }
      return answerResponse(await stopCall(context, key))
    },
  },
  'runs/:id': {
    async DELETE(context, { actor: { user }, id, query }) {
      const run = { user, session: sessionIn(context, query), scope: id }
      return json({ stopped: true, ...(await stopRun(context, run)) } satisfies StopReply)
    },
  },
  rules: {
    GET: async (context, { actor, query }) =>
      json(await readChangedRules(context, actor.user, query.get('known') ?? undefined)),
  },
  'rules/:id': {
    async DELETE(context, { actor, id }) {
      const revoked = await revokeRule(context, actor.user, id)
      return json({ revoked }, revoked ? 200 : 404)
    },
  },
  audit: { GET: pageRoute(readAudit) },
  inbox: { GET: pageRoute(readInbox) },
  requests: { GET: pageRoute((context, page) => readInbox(context, page, 'requests')) },
  decisions: { GET: pageRoute((context, page) => readInbox(context, page, 'decisions')) },
  'inbox/:id': {
    async GET(context, { actor, id, query }) {
      const { limits } = context.settings
      const asker = query.has('user') ? readName('user', query.get('user'), limits) : undefined
      const record = await findCall(context, actor, id, asker)
      if (!record) return noSuchApproval()
      // A page that names the asker has the call already.
      const call = asker ? undefined : inboxCall(record, actor.user)
      return json({ ...approvalReply(record), call })
    },
    POST: postAnswer,
  },
}
