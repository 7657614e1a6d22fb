import { isActor } from '../ledger/approvers.ts'
import { InputError, StoreError, UnsupportedError } from '../errors.ts'
import { checkLength } from '../limits.ts'
import type { GateContext } from '../runtime/context.ts'
import type { Authenticate } from '../types.ts'
import { errorResponse } from './responses.ts'
import { ROUTES } from './routes.ts'

const PATH = /\/tool-confirm(?:\/(pending|rules|audit|approvals|runs|inbox)(?:\/([^/]+))?)?\/?$/

const NO_USER_ID =
  'authenticate must return the user id as a string, or { user, roles } with an array of roles.'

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
    const signedIn = await authenticate(request)
    if (!signedIn) return errorResponse('You are not signed in.', 401)
    const person = typeof signedIn === 'string' ? { user: signedIn } : signedIn
    if (!isActor(person)) return errorResponse(NO_USER_ID, 500)
    try {
      const actor = { user: person.user, roles: person.roles }
      const decodedId = decodeId(id)
      checkLength('user', actor.user, context.settings.limits, 'nameLength')
      checkLength('id in the path', decodedId, context.settings.limits, 'nameLength')
      return await route(context, { request, actor, id: decodedId, query })
    } catch (error) {
      if (error instanceof InputError) return errorResponse(error.message, error.status)
      if (error instanceof StoreError) return errorResponse(error.message, 503)
      if (error instanceof UnsupportedError) return errorResponse(error.message, 501)
      throw error
    }
  }
}
