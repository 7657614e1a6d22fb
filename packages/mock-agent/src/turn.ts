/** A tool call, as the scripted model issues it. */
export interface Call {
  tool: string
  args: Record<string, unknown>
  /** The sub-agent that issues it. */
  agent?: string
  /** Why the server asks. */
  message?: string
  /** Sends a provisional start and streams the arguments first. */
  provisional?: boolean
}

/** What the model learns of a call. A `duplicate` was neither asked about nor run. */
export interface CallResult {
  status: 'done' | 'failed' | 'denied' | 'expired' | 'cancelled' | 'duplicate'
  /** The tool's value, or the reason why there is none. */
  text: string
}

/** What a script can do in one assistant turn. Each method throws once the run is stopped. */
export interface Turn {
  /** The `model` of the request. */
  model: string
  /** A call of an earlier turn still waits for a second person. */
  hasLeftCall: boolean
  /** Streams a paragraph. */
  say: (text: string) => Promise<void>
  /** Does nothing for about a second and a half, as a slow model would. */
  think: () => Promise<void>
  /** One model step with one call. */
  call: (call: Call) => Promise<CallResult>
  /** Ends the script with a call for a second person. A job runs it, and then says `success`. */
  leave: (call: Call, success: string) => Promise<void>
  /** One model step whose calls wait at the same time. */
  parallel: (calls: Call[]) => Promise<CallResult[]>
}

/** A scripted reply, played when the last message is its `prompt` or its `id`. */
export interface Scenario {
  id: string
  title: string
  prompt: string
  /** The deadline of its calls, where it differs from the gate's. */
  timeoutMs?: number
  /** The turn's first answer gets a 500, or its first Stop meets a network cut of four seconds. */
  trap?: 'answer-fails' | 'stop-offline'
  /** It ends with `leave`. */
  leavesCall?: boolean
  play: (turn: Turn) => Promise<void>
}

const OPENINGS: Record<Exclude<CallResult['status'], 'done'>, string> = {
  failed: 'That ran, and failed.',
  denied: 'Understood, I did not run that.',
  expired: 'The request expired, so I did not run that.',
  cancelled: 'That was cancelled, so I did not run it.',
  duplicate: 'I skipped that one.',
}

/** A piece of the agent's text, as a frame. */
export function textFrame(content: string): object {
  return { object: 'chat.completion.chunk', choices: [{ index: 0, delta: { content } }] }
}

/** How a call went. A refusal is quoted, to show what a model would be told. */
export function reportOf({ status, text }: CallResult, success: string): string {
  return status === 'done' ? success : `${OPENINGS[status]} I was told: “${text}”`
}

/** Makes a call and says how it went. */
export async function callAndReport(turn: Turn, call: Call, success: string): Promise<CallResult> {
  const result = await turn.call(call)
  await turn.say(reportOf(result, success))
  return result
}

/** Makes several calls at once and says how many of them ran. */
export async function parallelAndReport(turn: Turn, calls: Call[]): Promise<void> {
  const results = await turn.parallel(calls)
  const done = results.filter(({ status }) => status === 'done').length
  await turn.say(
    done === calls.length
      ? `All ${done} finished, and nothing looks wrong.`
      : `${done} of ${calls.length} finished. I will do without the rest.`,
  )
}

/** A call of the terminal tool. */
export function terminal(command: string): Call {
  return { tool: 'terminal', args: { command } }
}
