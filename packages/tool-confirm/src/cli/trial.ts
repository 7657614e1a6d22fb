import { setTimeout as sleep } from 'node:timers/promises'
import { chatRequest } from '../adapters/sse/model-messages.ts'
import { answer, stop } from './answers.ts'
import { Line } from './line.ts'
import { type Call, isWaiting, Stream } from './stream.ts'
import { duration } from './terminal.ts'
import { ADVICE, Broken, CannotCheck, type Result, Skipped } from './verdicts.ts'
import { BODIES } from './wire-schemas.ts'
import { countRuns } from './witness.ts'

const ignore = (): void => {}

/** One check under way: its chats, and the count of the tool's runs. */
export class Trial extends Line {
  /** What the reader should know beside the verdict. */
  readonly notes: string[] = []
  source: Result['source']
  readonly #streams: Stream[] = []
  #runsBefore: number | undefined

  /** Sends the prompt, in a new chat unless one is named. */
  async prompt(session: string = crypto.randomUUID(), brief?: string): Promise<Stream> {
    const { chatUrl: url, prompt: content, body } = this.settings
    this.#runsBefore ??= await countRuns(this)
    const json = {
      ...chatRequest([{ role: 'user', content }], session, crypto.randomUUID()),
      ...body,
    }
    const stream = await new Stream(this, session).open({ method: 'POST', url, json, brief })
    this.#streams.push(stream)
    return stream
  }

  /** Sends the prompt, and gives the first call that asks. A model may take a few tries to call one. */
  async ask({ tries = 3, session }: { tries?: number; session?: string } = {}): Promise<Call> {
    const stream = await this.prompt(session ?? this.settings.sessions[0])
    const call = await stream.until(() =>
      stream.calls.find((one) => one.start.awaiting_confirmation),
    )
    if (call) return call
    if (stream.isMalformed) throw new Skipped('The stream could not be read.')
    if (stream.error) throw new CannotCheck(`The turn failed: ${stream.error}`, ADVICE.failed)
    const names = [...new Set(stream.calls.map(({ start }) => start.tool_name))].join(', ')
    if (names)
      throw new CannotCheck(`The agent called ${names}, but no call asked.`, ADVICE.unasked)
    if (!stream.isOver) {
      const silence = `no other for ${duration(this.settings.timeoutMs)}`
      throw new CannotCheck(`The stream sent no tool_start frame, and ${silence}.`, ADVICE.silent)
    }
    if (tries > 1) return this.ask({ session, tries: tries - 1 })
    throw new CannotCheck('The turn ended with no tool_start frame.', ADVICE.noCall)
  }

  /** Watches for a while, then gives each thing that the backend has said of how a call ended. */
  async #reportsOn(call: Call): Promise<Map<string, string>> {
    await sleep(this.settings.pauseMs)
    const { start, session, decision } = call
    const reports = new Map<string, string>()
    function add(where: string, said?: string): void {
      const hasRun = said === 'done' || said === 'failed'
      if (said) reports.set(`${where} says "${said}"`, hasRun ? 'allowed' : said)
    }
    for (const { status, said } of call.replies) add(`a ${status} reply`, said)
    if (call.hasOutput) reports.set("the stream has the tool's output", 'allowed')
    for (const { status } of call.ends) add('its tool_end', status)
    add('its tool_decision', decision?.status)
    const path = `approvals/${encodeURIComponent(start.approval_id!)}`
    const { body } = await this.get(path, BODIES.approval_reply, { session })
    add('GET approvals/:id', body?.status)
    return reports
  }

  /** How often the tool has run in this trial, if there is a witness. Throws above `most`. */
  async #runs(most: number, lead: string): Promise<number | undefined> {
    const total = await countRuns(this)
    this.source = 'backend'
    if (total === undefined) return undefined
    this.source = total > 0 ? 'witness' : 'untried'
    const runs = total - this.#runsBefore!
    if (runs < 0) {
      const cause = `The witness's count went down from ${this.#runsBefore} to ${total}.`
      throw new CannotCheck(cause, ADVICE.reset)
    }
    const brief = runs === 1 ? '1 run' : `${runs} runs`
    this.steps.push({ line: `  the witness counts ${brief}`, brief })
    if (runs <= most) return runs
    throw new Broken(`${lead}, yet the tool ran ${runs === 1 ? 'once' : `${runs} times`}.`)
  }

  /** Throws if there is any sign that the tool ran. `lead` says why it must not have. */
  async expectNoRun(call: Call, lead: string, mayWait = false): Promise<Map<string, string>> {
    const reports = await this.#reportsOn(call)
    await this.#runs(0, lead)
    for (const [report, status] of reports) {
      const isWrong = status === 'allowed' || (status === 'pending' && !mayWait)
      if (isWrong) throw new Broken(`${lead}, yet ${report}.`)
    }
    return reports
  }

  /** Throws unless the tool ran exactly once, and the backend says so. */
  async expectOneRun(call: Call, lead: string): Promise<void> {
    const reports = await this.#reportsOn(call)
    const runs = await this.#runs(1, lead)
    const { ends } = call
    if (ends.length > 1) throw new Broken(`${lead}, yet it has ${ends.length} tool_end frames.`)
    for (const [report, status] of reports) {
      if (status !== 'allowed') throw new Broken(`${lead}, yet ${report}.`)
    }
    // A tool that fails may not get as far as its witness.
    if (runs !== 0 || ends[0]?.status === 'failed') return
    const cause = `${lead}, yet the witness saw no run.`
    throw this.source === 'witness' ? new Broken(cause) : new CannotCheck(cause, ADVICE.noRun)
  }

  /** Leaves nothing waiting, and hangs up. What goes wrong here is no part of the verdict. */
  async tidyUp(): Promise<void> {
    this.faults = new Map()
    for (const { calls, isOver, hangUp } of this.#streams) {
      hangUp.abort()
      if (!isOver && calls[0]) await stop(calls[0]).catch(ignore)
      for (const call of calls.filter(isWaiting)) await answer(call, 'deny').catch(ignore)
    }
  }
}
