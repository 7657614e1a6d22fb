import { createGate, type Gate, type GateOptions } from 'tool-confirm/server'
import { billingDeclarations } from './billing.ts'
import { createChatRoute, readChat } from './chat-route.ts'
import { createFaults, type Fault, FaultRequest } from './faults.ts'
import { createJob } from './job.ts'
import { errorReply, readBody } from './json-body.ts'
import { deskDeclarations } from './support-desk.ts'
import { type Execution, hasApprovers, policy, review } from './tools.ts'
import { createTranscripts, type TurnArchive } from './transcripts.ts'
import { type Person, signedIn } from './users.ts'

/** Options of `createMockBackend`. */
export interface MockBackendOptions extends Pick<GateOptions, 'store' | 'signingKey' | 'onAsk'> {
  /** The pause between two pieces of streamed text. With 0 the agent never pauses. */
  paceMs?: number
  /** Replaces the deadline of a scenario that has its own, so that a test need not sit it out. */
  deadlineMs?: number
  /** `wait` keeps a turn going after its stream is gone, and lets a page read it again. */
  onDisconnect?: 'abort' | 'wait'
  /** Keeps the conversations through a restart. */
  archive?: TurnArchive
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
  /** Runs what has been allowed. A decision starts it, so call it only for what that may have missed. */
  runJob: () => Promise<void>
}

/** After Back, a browser would otherwise show what it had cached. */
function uncached(response: Response): Response {
  response.headers.set('cache-control', 'no-store')
  return response
}

/** Creates a backend with a gate and an execution list of its own. */
export function createMockBackend(options: MockBackendOptions = {}): MockBackend {
  const { paceMs = 20, onDisconnect = 'abort', authenticate = signedIn } = options
  const { store, signingKey, onAsk } = options
  const gate = createGate({
    store,
    signingKey,
    tools: policy,
    declare: { ...billingDeclarations, ...deskDeclarations },
    editable: true,
    review,
    summarize: true,
    onAsk,
    onAudit: ({ type, toolName }) => type === 'decided' && hasApprovers(toolName) && runJob(),
  })
  const gateRoutes = gate.handler({ authenticate })
  const executions: Execution[] = []
  const faults = createFaults()
  const state = (): ServerState => ({ executions, fault: faults.current() })
  const onExecute = (call: Omit<Execution, 'id' | 'at'>): void =>
    void executions.push({ id: executions.length + 1, at: Date.now(), ...call })
  const transcripts = createTranscripts(() => void runJob(), options.archive)
  const runJob: () => Promise<void> = createJob(gate, transcripts, onExecute)
  const chat = createChatRoute({
    gate,
    paceMs,
    deadlineMs: options.deadlineMs,
    onDisconnect,
    transcripts,
    faults,
    onExecute,
  })

  async function setFault(request: Request): Promise<Response> {
    const body = await readBody(request, FaultRequest)
    if (body instanceof Response) return body
    faults.set(body.fault)
    return Response.json(state())
  }

  async function route(request: Request): Promise<Response> {
    const path = new URL(request.url).pathname.replace(/^.*\/api\//, '')
    const name = `${request.method} ${path}`
    if (path.startsWith('tool-confirm')) return (await faults.apply(request)) ?? gateRoutes(request)
    const person = authenticate(request)
    if (!person) return errorReply(401, 'Not signed in.')
    const user = typeof person === 'string' ? person : person.user
    if (name === 'POST chat') return chat(request, user)
    if (name === 'GET chat') {
      return (await faults.apply(request)) ?? uncached(readChat(transcripts, request, user))
    }
    if (name === 'GET server') return uncached(Response.json(state()))
    if (name === 'PUT server') return setFault(request)
    return errorReply(404, `There is no route ${name}.`)
  }

  return { fetch: route, executions, gate, runJob }
}
