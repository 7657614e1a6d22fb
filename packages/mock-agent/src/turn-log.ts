const END_OF_EVENT = '\n\n'
const DONE = 'data: [DONE]'

/** What a gate's hello promises. */
const KEEP_ALIVE_MS = 5000

/** A frame of a turn. */
export type Frame = Record<string, unknown> & { expires_in_ms?: number }

/** One event of a stream, and when it was written. */
export interface LoggedEvent {
  text: string
  at: number
}

/** An event's frame as it reads now, when a call's deadline is nearer. A comment has none. */
function frameOf({ text, at }: LoggedEvent): Frame | undefined {
  if (!text.startsWith('data: {')) return undefined
  const frame: Frame = JSON.parse(text.slice('data: '.length))
  if (frame.expires_in_ms === undefined) return frame
  return { ...frame, expires_in_ms: Math.max(0, frame.expires_in_ms - (Date.now() - at)) }
}

function textOf(event: LoggedEvent): string {
  const frame = frameOf(event)
  return frame ? `data: ${JSON.stringify(frame)}` : event.text
}

/** The stream of one turn, kept so that any number of pages can read it. */
export class TurnLog {
  readonly events: LoggedEvent[]
  /** For each page that reads it, the timer that keeps its connection open. */
  readonly #readers = new Map<
    ReadableStreamDefaultController<string>,
    ReturnType<typeof setInterval>
  >()

  constructor(events: LoggedEvent[] = []) {
    this.events = events
  }

  get isDone(): boolean {
    return this.events.at(-1)?.text === DONE
  }

  /** The frames so far. */
  frames(): Frame[] {
    return this.events.map(frameOf).filter((frame) => frame !== undefined)
  }

  /** Takes a gate's stream, all but its `[DONE]`, whether or not a page is still listening. */
  async take({ body }: Response): Promise<void> {
    let partial = ''
    const write = (chunk: string): void => {
      const texts = (partial + chunk).split(END_OF_EVENT)
      partial = texts.pop() ?? ''
      for (const text of texts) if (text !== DONE) this.#add(text)
    }
    await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }))
  }

  /** Ends the turn, with these as its last frames. */
  end(frames: object[] = []): void {
    for (const frame of frames) this.#add(`data: ${JSON.stringify(frame)}`)
    this.#add(DONE)
    for (const reader of this.#readers.keys()) {
      reader.close()
      this.#letGo(reader)
    }
  }

  /** The stream from its start, and then whatever is added until the turn ends. */
  read(): Response {
    let reader: ReadableStreamDefaultController<string>
    const keepAlive = (): void => reader.enqueue(`: keep-alive${END_OF_EVENT}`)
    const texts = new ReadableStream<string>({
      start: (controller) => {
        reader = controller
        for (const event of this.events) reader.enqueue(textOf(event) + END_OF_EVENT)
        if (this.isDone) reader.close()
        else this.#readers.set(reader, setInterval(keepAlive, KEEP_ALIVE_MS))
      },
      cancel: () => this.#letGo(reader),
    })
    const headers = { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }
    return new Response(texts.pipeThrough(new TextEncoderStream()), { headers })
  }

  #add(text: string): void {
    this.events.push({ text, at: Date.now() })
    for (const reader of this.#readers.keys()) reader.enqueue(text + END_OF_EVENT)
  }

  #letGo(reader: ReadableStreamDefaultController<string>): void {
    clearInterval(this.#readers.get(reader))
    this.#readers.delete(reader)
  }
}
