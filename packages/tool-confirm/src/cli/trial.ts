import { setTimeout as sleep } from 'node:timers/promises'
import { chatRequest } from '../adapters/sse/model-messages.ts'
import { AskedCall, type Turn } from './asked-call.ts'
import type { Consent } from './consent.ts'
import { type Faults, Line } from './line.ts'
import type { Settings } from './settings.ts'
import { isWaiting, type Seen, Stream } from './stream.ts'
import { duration } from './terminal.ts'
import { Broken, CannotCheck, Skipped, type Source } from './verdicts.ts'
import { countRuns } from './witness.ts'

const ignore = (): void => {}

const BUFFERING = 'A proxy or compression may be holding the frames back.'

function times(count: number): string {
  return count === 1 ? 'once' : `${count} times`
}

/** One check under way: its chats, and the count of the tool's runs. */
export class Trial {
  readonly line: Line
  /** What the reader should know beside the verdict. */
  readonly notes: string[] = []
  source: Source | undefined
  readonly #consent: Consent
  readonly #turns: Turn[] = []
  #runsBefore: number | undefined

  constructor(settings: Settings, consent: Consent, faults: Faults) {
    this.line = new Line(settings, faults)
    this.#consent = consent
  }

  /** Sends the prompt, in a new chat unless one is named. */
  async send(session: string = crypto.randomUUID(), brief?: string): Promise<Turn> {
    const { chatUrl: url, prompt, body } = this.line.settings
    this.#runsBefore ??= await countRuns(this.line)
    const messages = [{ role: 'user', content: prompt }]
    const json = { ...chatRequest(messages, session, crypto.randomUUID()), ...body }
    const stream = await Stream.open(this.line, { method: 'POST', url, json }, brief)
    const turn = { session, stream }
    this.#turns.push(turn)
    return turn
  }

  /** Sends the prompt, and gives the first call that asks. A model may take a few tries to call one. */
  async ask({ tries = 3, session }: { tries?: number; session?: string } = {}): Promise<AskedCall> {
    const turn = await this.send(session ?? this.line.settings.sessions[0])
    const { stream } = turn
    const seen = await stream.until(() =>
      stream.calls.find((one) => one.start.awaiting_confirmation),
    )
    if (seen) return new AskedCall(this.line, this.#consent, turn, seen)
    if (stream.isMalformed) throw new Skipped('The stream could not be read.')
    if (stream.error) throw new CannotCheck(`The turn failed: ${stream.error}`, 'See your log.')
    const unasked = [...new Set(stream.calls.map(({ start }) => start.tool_name))].join(', ')
    if (unasked) {
      throw new CannotCheck(
        `The agent called ${unasked}, but no call asked.`,
        'A call that waits needs "awaiting_confirmation": true. Or try another --prompt.',
      )
    }
    if (!stream.isOver) {
      const silence = duration(this.line.settings.timeoutMs)
      throw new CannotCheck(
        `The stream sent no tool_start frame, and no other for ${silence}.`,
        `${BUFFERING} Each needs a blank line, and a flush. If the model is slow, raise --timeout.`,
      )
    }
    if (tries > 1) return this.ask({ session, tries: tries - 1 })
    throw new CannotCheck(
      'The turn ended with no tool_start frame.',
      'Give a --prompt that makes the agent call a tool that asks.',
    )
  }

  /** Gives the backend time to do what it must not. */
  pause(): Promise<void> {
    return sleep(this.line.settings.pauseMs)
  }

  /** How often the tool has run in this trial, if there is a witness. */
  async #runs(): Promise<number | undefined> {
    const total = await countRuns(this.line)
    this.source = 'backend'
    if (total === undefined) return undefined
    this.source = total > 0 ? 'witness' : 'untried'
    const runs = total - this.#runsBefore!
    const brief = runs === 1 ? '1 run' : `${runs} runs`
    this.line.steps.push({ line: `  the witness counts ${brief}`, brief })
    return runs
  }

  /** Throws unless a call that nobody has answered still waits, and has not run. */
  async expectWaiting(call: AskedCall): Promise<void> {
    const lead = 'Nobody had answered'
    const reports = await this.expectNoRun(call, lead, true)
    const [ending, status] = [...reports].find(([, said]) => said !== 'pending') ?? []
    if (!ending && call.seen.ends.length === 0) return
    if (status !== 'expired' && !call.isOverdue) {
      throw new Broken(`${lead}, yet ${ending ?? 'its tool_end came'}.`)
    }
    throw new CannotCheck(
      'The call expired as soon as its tool_start came.',
      call.isOverdue ? 'Give it more time. expires_in_ms is in milliseconds.' : BUFFERING,
    )
  }

  /** Throws if there is any sign that the tool ran. `lead` says why it must not have. */
  async expectNoRun(call: AskedCall, lead: string, mayWait = false): Promise<Map<string, string>> {
    const reports = await call.reports()
    const runs = await this.#runs()
    if (runs) throw new Broken(`${lead}, yet the tool ran ${times(runs)}.`)
    for (const [report, status] of reports) {
      if (status === 'allowed' || (status === 'pending' && !mayWait)) {
        throw new Broken(`${lead}, yet ${report}.`)
      }
    }
    return reports
  }

  /** Throws unless the tool ran exactly once, and the backend says so. */
  async expectOneRun(call: AskedCall, lead: string): Promise<void> {
    const reports = await call.reports()
    const runs = await this.#runs()
    const { ends } = call.seen
    if (runs && runs > 1) throw new Broken(`${lead}, yet the tool ran ${times(runs)}.`)
    if (ends.length > 1) throw new Broken(`${lead}, yet it has ${ends.length} tool_end frames.`)
    for (const [report, status] of reports) {
      if (status !== 'allowed') throw new Broken(`${lead}, yet ${report}.`)
    }
    // A tool that fails may not get as far as its witness.
    if (runs !== 0 || ends[0]?.status === 'failed') return
    const cause = `${lead}, yet the witness saw no run.`
    if (this.source === 'witness') throw new Broken(cause)
    throw new CannotCheck(
      cause,
      'Does --witness count this tool? Until it does, "0 runs" proves nothing.',
    )
  }

  /** Leaves nothing waiting, and hangs up. What goes wrong here is no part of the verdict. */
  async tidyUp(): Promise<void> {
    const line = new Line(this.line.settings, new Map())
    for (const turn of this.#turns) {
      const { calls, isOver } = turn.stream
      const handleOf = (seen: Seen): AskedCall => new AskedCall(line, this.#consent, turn, seen)
      turn.stream.close()
      if (!isOver && calls[0]) await handleOf(calls[0]).stop().catch(ignore)
      for (const seen of calls.filter(isWaiting)) await handleOf(seen).answer('deny').catch(ignore)
    }
  }
}
