const END_OF_EVENT = '\n\n'

interface LoggedEvent {
  text: string
  at: number
}

/** The stream of one turn, kept so that any number of pages can read it. */
export interface TurnLog {
  isDone: () => boolean
  /** The frames so far. */
  frames: () => object[]
  /** The stream from its start, and then whatever is added until the turn ends. */
  read: () => Response
}

/** An event's frame as it reads now, when a call's deadline is nearer. A comment has none. */
function frameOf({ text, at }: LoggedEvent): object | undefined {
  if (!text.startsWith('data: {')) return undefined
  const frame: { expires_in_ms?: number } = JSON.parse(text.slice('data: '.length))
  if (frame.expires_in_ms === undefined) return frame
  return { ...frame, expires_in_ms: Math.max(0, frame.expires_in_ms - (Date.now() - at)) }
}

function textOf(event: LoggedEvent): string {
  const frame = frameOf(event)
  return frame ? `data: ${JSON.stringify(frame)}` : event.text
}

/** Reads a gate's stream to its end, whether or not a page is still listening. */
export function logTurn({ body, headers }: Response): TurnLog {
  const events: LoggedEvent[] = []
  const listeners = new Set<ReadableStreamDefaultController<string>>()
  let live = true
  let partial = ''

  function write(chunk: string): void {
    const texts = (partial + chunk).split(END_OF_EVENT)
    partial = texts.pop() ?? ''
    for (const text of texts) {
      events.push({ text, at: Date.now() })
      for (const listener of listeners) listener.enqueue(text + END_OF_EVENT)
    }
  }

  function end(): void {
    live = false
    for (const listener of listeners) listener.close()
    listeners.clear()
  }

  function read(): Response {
    let listener: ReadableStreamDefaultController<string>
    const texts = new ReadableStream<string>({
      start(controller) {
        listener = controller
        for (const event of events) listener.enqueue(textOf(event) + END_OF_EVENT)
        if (live) listeners.add(listener)
        else listener.close()
      },
      cancel: () => void listeners.delete(listener),
    })
    return new Response(texts.pipeThrough(new TextEncoderStream()), { headers })
  }

  void body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }))
    .then(end, end)
  return {
    isDone: () => !live,
    frames: () => events.flatMap((event) => frameOf(event) ?? []),
    read,
  }
}
