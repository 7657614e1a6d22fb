import { readUIMessageStream } from 'ai'
import { recordOn } from '../../../src/protocol/call-record/codec.ts'
import { toolParts } from '../../../src/protocol/call-record/history.ts'

const WHO = { user: 'user', session: 'chat' }
const FINANCE = { user: 'bo', roles: ['finance'] }

/** The second person who answers `refund`, and the job that runs it. */
export class Waits {
  /** By approval id, the path of each call that was put to them. */
  asked = new Map()
  /** The person has pressed Stop, edited or regenerated, any of which may end a wait. */
  mayHaveEnded = false
  /** The approvals on which the person has pressed Withdraw. */
  withdrawn = new Set()
  seen = { allowedLater: 0, lateAnswers: 0, jobs: 0, deploys: 0 }
  #server
  #lasting = new Map()
  #stoppedUnseen = new Set()

  constructor(server) {
    this.#server = server
  }

  /** Called between steps. A call that is made just as a newer message arrives may end with its turn. */
  noteLasting() {
    this.#lasting = new Map(this.asked)
  }

  /** A message stops a reply that is still on its way, if its page has yet to see that it waits. */
  noteStop(url, { messages }) {
    const [, scope] = /\/runs\/([^?]+)/.exec(url) ?? []
    const records = messages.flatMap(toolParts).map(recordOn)
    const isSeen = records.some(({ run, offer }) => run?.scope === scope && offer?.approvers)
    if (scope && !isSeen) this.#stoppedUnseen.add(scope)
  }

  /** Hears the gate's log. Nothing but the person or the deadline takes a call from its approver. */
  hear({ type, status, approvalId, scope, why }) {
    const path = this.#lasting.get(approvalId)
    if (!path || type !== 'decided' || status !== 'cancelled') return
    if (this.mayHaveEnded || this.withdrawn.has(approvalId) || this.#stoppedUnseen.has(scope))
      return
    this.#server.faults.push(`the wait of ${path} did not last: ${why?.code}`)
  }

  /** Answers any call that was ever asked about, whether or not it still waits. */
  async answer(pick, which) {
    const [approvalId, path] = [...this.asked][pick % this.asked.size] ?? []
    if (!approvalId) return
    const { gate, allowed } = this.#server
    const decision = which % 4 === 3 ? 'deny' : 'allow'
    const { resolved } = await gate.resolve({ ...WHO, approvalId, decision, actor: FINANCE })
    if (!resolved) this.seen.lateAnswers++
    if (!resolved || decision === 'deny') return
    this.seen.allowedLater++
    allowed.add(path)
  }

  /** A new process takes over the store. What the old one has under way goes on. */
  deploy() {
    this.seen.deploys++
    this.#server.restart(this.#server.store)
  }

  /** The job of the guide. It needs the history on the server. */
  async job() {
    const server = this.#server
    if (server.setup.history !== 'server') return
    const { stored, kit, gate } = server
    const history = await kit.addAnswers(gate, WHO, stored)
    if (history === stored) return
    this.seen.jobs++
    const stream = (await server.reply(WHO.session, history)).toUIMessageStream()
    let message = structuredClone(history.at(-1))
    for await (message of readUIMessageStream({ message, stream }));
    server.save(message)
  }

  /** Once all is quiet and a job has had its turn, the history's allowed calls have run, and say so. */
  async checkDone() {
    const { gate, stored, setup, executions } = this.#server
    if (setup.history !== 'server') return
    for (const { approval, state, input } of stored.flatMap(({ parts }) => parts)) {
      if (!this.asked.has(approval?.id)) continue
      const { status, outcome } =
        (await gate.getApproval({ ...WHO, approvalId: approval.id })) ?? {}
      if (status !== 'allowed' || outcome === 'withdrawn') continue
      if (executions.get(input.path) !== 1)
        throw new Error(`${input.path} is allowed, and never ran`)
      if (outcome === 'done' && state !== 'output-available') {
        throw new Error(`the stored history never learned the result of ${input.path}`)
      }
    }
  }
}
