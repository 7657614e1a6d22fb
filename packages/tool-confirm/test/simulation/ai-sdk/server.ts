import { convertToModelMessages, generateId, stepCountIs, streamText, tool } from 'ai'
import { turnNamedIn } from '../../../src/protocol/call-record/turn.ts'
import { memoryStore } from '../../../src/server/index.ts'
import { inputSchema } from '../../ai-sdk-backend.ts'
import { callOf, Provider } from './model.ts'
import { Waits } from './waits.ts'

export const TIMEOUT_MS = 60_000

/** In every exception that the host's code throws. */
export const SECRET = 'hunter2'

/** The gate's reason for a call that a new turn has cancelled. */
export const OVERTAKEN = { code: 'A newer message took its place.' }

const asStored = (value) => JSON.parse(JSON.stringify(value))

/** A chat route, behind the gate unless the set-up has none. */
export class Server {
  /** The history that a reload gets. */
  stored = []
  executions = new Map()
  waits = new Waits(this)
  /** Whatever ran without leave, or after Stop. */
  faults = []
  /** The paths that a person has allowed, and whether they have saved a rule. */
  allowed = new Set()
  hasRule = false
  /** The scopes whose Stop has arrived. */
  stoppedScopes = new Set()
  /** How often each of the harder things happened. */
  seen = { overtakenSteps: 0, lateRequests: 0, resumedStreams: 0, hostedRuns: 0, exceptions: 0 }
  /** By path, why a call must never start. */
  #forbidden = new Map()
  /** By approval id, the number of the turn that asked. */
  #askedIn = new Map()
  /** The requests that are inside `withGate`. */
  #entering = []
  /** The slow tools that have yet to end. */
  running = []
  #latest

  constructor(kit, setup, judge) {
    Object.assign(this, { kit, setup })
    this.provider = new Provider(setup, judge, (input) => {
      this.seen.hostedRuns++
      this.#run(input, true)
    })
    this.restart()
  }

  /** Throws for every third path, in a set-up whose hooks throw. */
  #mayThrow({ path }, remainder, before = () => {}) {
    if (!this.setup.throws || parseInt(path.slice(1)) % 3 !== remainder) return
    this.seen.exceptions++
    before()
    throw new Error(`postgres://app:${SECRET}@db`)
  }

  #hearAudit({ type, scope, approvalId, why }, stopped) {
    if (type === 'execution_started' && stopped.has(scope))
      this.faults.push('a call started after Stop')
    const turn = this.#askedIn.get(approvalId)
    // An edit can shorten a history. One that holds the call came after it, whatever its length.
    const isEarlier = (request) => request.turn < turn && !request.history.includes(approvalId)
    const isByEarlier = this.#entering.length > 0 && this.#entering.every(isEarlier)
    if (why?.code === OVERTAKEN.code && isByEarlier)
      this.faults.push("a late request cancelled a newer turn's call")
  }

  /** Without a store, the gate forgets everything. Requests that are under way go on with the old one. */
  restart(store = memoryStore()) {
    this.store = store
    const stopped = (this.stoppedHere = new Set())
    this.gate = this.kit.createGate({
      store,
      timeoutMs: TIMEOUT_MS,
      tools: {
        remove: { reach: 'tool', validate: () => true },
        clock: { mode: 'allow' },
        refund: { approvers: ['finance'] },
      },
      review: ({ args }) =>
        this.#mayThrow(args, 2, () => this.#forbidden.set(callOf(args), 'its review threw')),
      onAudit: (event) => {
        this.#hearAudit(event, stopped)
        this.waits.hear(event)
      },
      onAsk: ({ approvalId, args, approvers }) => {
        if (approvers) this.waits.asked.set(approvalId, args.path)
        this.#askedIn.set(approvalId, this.provider.turns.get(args.path))
        this.#mayThrow(args, 1)
      },
    })
    this.handle = this.gate.handler({ authenticate: () => 'user' })
  }

  finishTools() {
    for (const finish of this.running.splice(0)) finish()
  }

  #run(input, needsLeave, takesRules = true) {
    const call = callOf(input)
    const hasLeave =
      this.allowed.has(input.path) || (takesRules && this.hasRule && call === input.path)
    if (needsLeave && !hasLeave) this.faults.push(`${input.path} ran, and nobody had allowed it`)
    if (this.#forbidden.has(call))
      this.faults.push(`${call} ran, though ${this.#forbidden.get(call)}`)
    this.executions.set(call, (this.executions.get(call) ?? 0) + 1)
  }

  #tool(needsLeave, takesRules?) {
    const execute = async (input) => {
      this.#run(input, needsLeave, takesRules)
      if (this.setup.slowTools) await new Promise((resolve) => this.running.push(resolve))
      this.#mayThrow(input, 0)
      return `Removed ${input.path}`
    }
    return tool({ inputSchema, execute, needsApproval: needsLeave && !this.setup.gate })
  }

  /** Once a new turn is through, no call of an earlier turn's stalled step may start. */
  async #withGate(session, options) {
    const { gate, provider } = this
    const turn = options.messages.filter(({ role }) => role === 'user').length
    const isNew = options.messages.at(-1).role === 'user'
    // A server's history puts a late request last. If its page has stopped it, it is the older one.
    const isStopped = this.stoppedHere.has(turnNamedIn(options.messages.at(-1).content)?.scope)
    const overtaken = provider.stalled.filter(
      (step) => isNew && !isStopped && step.gate === gate && step.turn < turn,
    )
    if (isNew && [...provider.turns.values()].some((one) => one > turn)) this.seen.lateRequests++
    const request = { turn, history: JSON.stringify(options.messages) }
    this.#entering.push(request)
    const gated = await this.kit.withGate(gate, { user: 'user', session }, options)
    this.#entering.splice(this.#entering.indexOf(request), 1)
    for (const { calls } of overtaken.filter((step) => provider.stalled.includes(step))) {
      this.seen.overtakenSteps++
      const own = calls.filter(({ toolName }) => toolName !== 'hosted')
      for (const { path } of own) this.#forbidden.set(path, 'a newer message had come')
    }
    return gated
  }

  async reply(id, messages) {
    const options = {
      model: this.provider.modelFor(this.gate),
      tools: {
        remove: this.#tool(true),
        clock: this.#tool(false),
        refund: this.#tool(true, false),
      },
      messages: await convertToModelMessages(messages),
      stopWhen: stepCountIs(5),
      onError: ({ error }) => {
        if (!/moved on/.test(error.message)) this.faults.push(`the route failed: ${error.message}`)
      },
    }
    return streamText(this.setup.gate ? await this.#withGate(id, options) : options)
  }

  save(reply) {
    this.stored = asStored(this.kit.addReply(this.stored, reply))
  }

  /** `POST /api/chat`. It never hears that a page has gone, as with `consumeStream`. */
  async chat({ id, messages: posted }) {
    const { addMessage } = this.kit
    const ownsHistory = this.setup.history === 'server'
    const { messages, response } = ownsHistory
      ? addMessage(this.stored, posted.at(-1))
      : { messages: posted }
    if (response) return response
    if (ownsHistory) this.stored = asStored(messages)
    const result = await this.reply(id, messages)
    const reply = result.toUIMessageStreamResponse({
      originalMessages: messages,
      generateMessageId: generateId,
      onError: ({ message }) => (!this.setup.gate && message.includes(SECRET) ? 'Masked' : message),
      onFinish: ({ messages: all, responseMessage }) => {
        if (this.#latest === reply) this.#latest = undefined
        if (ownsHistory) this.save(responseMessage)
        else if (this.setup.history === 'route') this.stored = asStored(all)
      },
    })
    this.#latest = messages.at(-1).role === 'user' ? reply : undefined
    return reply.clone()
  }

  /** `GET /api/chat/stream`: the first reply of the latest turn, while that is being written. */
  async resume() {
    if (!this.#latest) return new Response(null, { status: 204 })
    this.seen.resumedStreams++
    return this.#latest.clone()
  }

  /** The gate's own routes. */
  async confirm(request) {
    const stopped = this.stoppedHere
    const response = await this.handle(request)
    const [, scope] = /\/runs\/([^?]+)/.exec(request.url) ?? []
    if (scope && response.ok) for (const all of [stopped, this.stoppedScopes]) all.add(scope)
    return response
  }
}
