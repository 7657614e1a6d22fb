import { createGate, type Gate, type GateOptions } from 'tool-confirm/server'
import { createChatRoute, readChat } from './chat-route.ts'
import { applyFault, type Fault, FaultRequest } from './faults.ts'
import { errorReply, readBody } from './json-body.ts'
import { type Execution, policy } from './tools.ts'
import { createTranscripts } from './transcripts.ts'
import { type Person, signedIn } from './users.ts'

/** Options of `createMockBackend`. */
export interface MockBackendOptions extends Pick<GateOptions, 'store' | 'signingKey'> {
  /** The pause between two pieces of streamed text. With 0 the agent never pauses. */
  paceMs?: number
  /** Replaces the deadline of a scenario that has its own, so that a test need not sit it out. */
  deadlineMs?: number
  /** `wait` keeps a turn going after its stream is gone, and lets a page read it again. */
  onDisconnect?: 'abort' | 'wait'
  /** Who sends a request. Left out, the user in the header `x-demo-user`, or else `demo`. */
  authenticate?: (request: Request) => string | Person | null
}

/** The reply of `…/api/server`. */
export interface ServerState {
  executions: Execution[]
  fault: Fault
}

/** A chat server with a scripted model, simulated tools and the real gate. */
export interface MockBackend {
  /** Answers `api/chat`, `api/tool-confirm` and `api/server`, below any base path. */
  fetch: (request: Request) => Promise<Response>
  /** Every run of a tool's body, oldest first. */
  executions: readonly Execution[]
  gate: Gate
}

async function sessionOf(decision: Request): Promise<string> {
  const body: unknown = await decision
    .clone()
    .json()
    .catch(() => undefined)
  return body instanceof Object && 'session_id' in body ? String(body.session_id) : ''
}

/** Creates a backend with a gate and an execution list of its own. */
export function createMockBackend(options: MockBackendOptions = {}): MockBackend {
  const { paceMs = 20, onDisconnect = 'abort', authenticate = signedIn } = options
  const { store, signingKey } = options
  const gate = createGate({ store, signingKey, tools: policy, summarize: true })
  const gateRoutes = gate.handler({ authenticate })
  const executions: Execution[] = []
  const state: ServerState = { executions, fault: 'none' }
  const flakySessions = new Set<string>()
  const transcripts = createTranscripts()
  const chat = createChatRoute({
    gate,
    paceMs,
    deadlineMs: options.deadlineMs,
    onDisconnect,
    transcripts,
    flakySessions,
    onExecute: (call) => executions.push({ id: executions.length + 1, at: Date.now(), ...call }),
  })

  async function decide(request: Request): Promise<Response> {
    const fault = flakySessions.delete(await sessionOf(request)) ? '500' : state.fault
    return (await applyFault(fault)) ?? gateRoutes(request)
  }

  async function setFault(request: Request): Promise<Response> {
    const body = await readBody(request, FaultRequest)
    return body instanceof Response ? body : Response.json(Object.assign(state, body))
  }

  async function route(request: Request): Promise<Response> {
    const path = new URL(request.url).pathname.replace(/^.*\/api\//, '')
    const name = `${request.method} ${path}`
    if (name.startsWith('POST tool-confirm')) return decide(request)
    if (path.startsWith('tool-confirm')) return gateRoutes(request)
    const person = authenticate(request)
    if (!person) return errorReply(401, 'Not signed in.')
    const user = typeof person === 'string' ? person : person.user
    if (name === 'POST chat') return chat(request, user)
    if (name === 'GET chat') return readChat(transcripts, request, user)
    if (name === 'GET server') return Response.json(state)
    if (name === 'PUT server') return setFault(request)
    return errorReply(404, `There is no route ${name}.`)
  }

  return { fetch: route, executions, gate }
}
