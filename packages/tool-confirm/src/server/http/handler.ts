import * as v from 'valibot'
import { InputError, inputError } from '../errors.ts'
import { isActor } from '../ledger/approvers.ts'
import { checkLength, within } from '../limits.ts'
import type { GateContext } from '../runtime/context.ts'
import { checkShape } from '../schemas.ts'
import type { Actor, Authenticate } from '../types.ts'
import { errorResponse } from './responses.ts'
import { ROUTES } from './routes.ts'

const PATH =
  /\/tool-confirm(?:\/(pending|rules|audit|approvals|runs|inbox|requests|decisions)(?:\/([^/]+))?)?\/?$/

const optionsSchema = v.strictObject({ authenticate: v.function() })

const NO_USER_ID =
  'authenticate must return the user id as a string, or { user, roles } with an array of roles.'

function decodeId(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    throw new InputError('The id in the path is not valid percent-encoding.')
  }
}

async function signedInActor(
  { settings }: GateContext,
  authenticate: Authenticate,
  request: Request,
): Promise<Actor> {
  let signedIn: Awaited<ReturnType<Authenticate>>
  try {
    signedIn = await within(authenticate(request), settings.limits, 'hookMs')
  } catch (error) {
    throw settings.mask('authenticate', error)
  }
  if (!signedIn) throw inputError('You are not signed in.', undefined, 401)
  const person = typeof signedIn === 'string' ? { user: signedIn } : signedIn
  if (!isActor(person)) throw new InputError(NO_USER_ID, 500)
  checkLength('user', person.user, settings.limits)
  return { user: person.user, roles: person.roles }
}

async function respond(
  context: GateContext,
  authenticate: Authenticate,
  request: Request,
): Promise<Response> {
  const { pathname, searchParams: query } = new URL(request.url)
  const [matched, name = '', encodedId = ''] = PATH.exec(pathname) ?? []
  if (!matched && !pathname.includes('/tool-confirm/')) {
    // Not 404, which a client would show as a call that is gone while the call still waits.
    throw new InputError('The handler must be mounted at a path that ends in /tool-confirm.', 500)
  }
  const methods = matched ? ROUTES[encodedId ? `${name}/:id` : name] : undefined
  if (!methods) throw new InputError('There is no such route.', 404)
  const route = Object.hasOwn(methods, request.method) && methods[request.method]
  const allow = Object.keys(methods).join(', ')
  if (!route) return errorResponse(new InputError(`This route takes ${allow}.`, 405), { allow })
  const actor = await signedInActor(context, authenticate, request)
  const id = decodeId(encodedId)
  checkLength('id in the path', id, context.settings.limits)
  return route(context, { request, actor, id, query })
}

/** The gate's HTTP routes, as one function from Request to Response. */
export function createHandler(
  context: GateContext,
  options: { authenticate: Authenticate },
): (request: Request) => Promise<Response> {
  checkShape('gate.handler', optionsSchema, options ?? {})
  return async (request) => {
    if (typeof request?.headers?.get !== 'function') {
      throw new TypeError(
        "gate.handler takes a Web Request. Wrap it for Node's http or Express with getRequestListener from @hono/node-server.",
      )
    }
    return respond(context, options.authenticate, request).catch((error) =>
      errorResponse(context.settings.mask('gate', error)),
    )
  }
}
