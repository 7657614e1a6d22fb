import { fire } from '../../fire.ts'

const failure = () => new TypeError('Failed to fetch')

/** Holds each request and each reply until the schedule delivers, loses or repeats it. */
export class Network {
  messages = []
  isOffline = false
  #streams = new Set()

  /** A `fetch` whose requests `serve` answers. */
  fetchFor(serve) {
    return (url, init) =>
      new Promise((resolve, reject) => {
        if (this.isOffline) return reject(failure())
        init.signal?.addEventListener('abort', () =>
          reject(new DOMException('Aborted', 'AbortError')),
        )
        const reply = async () =>
          this.#holdReply(await serve(url, init), init.signal, resolve, reject)
        this.messages.push({
          deliver: () => void reply().catch(reject),
          lose: () => reject(failure()),
          repeat: () => void serve(url, init).then((response) => response.text()),
        })
      })
  }

  /** The server's side is read to its end at once. A lost reply breaks after some of its chunks. */
  #holdReply(response, signal, resolve, reject) {
    if (!response.body) return resolve(response)
    const streams = this.#streams
    const [serverSide, pageSide] = response.body.tee()
    void serverSide.pipeTo(new WritableStream())

    function pass(chunks = Infinity) {
      const cut = new TransformStream({
        start: (output) => void streams.add(output),
        transform: (chunk, output) =>
          chunks-- > 0 ? output.enqueue(chunk) : output.error(failure()),
      })
      resolve(new Response(pageSide.pipeThrough(cut, { signal }), response))
    }

    this.messages.push({
      deliver: () => pass(),
      lose: (chunks) => (chunks ? pass(chunks) : reject(failure())),
    })
  }

  #take(pick) {
    return this.messages.splice(pick % this.messages.length, 1)[0]
  }

  deliver(pick) {
    this.#take(pick)?.deliver()
  }

  lose(pick, chunks) {
    this.#take(pick)?.lose(chunks)
  }

  repeat(pick) {
    this.messages[pick % this.messages.length]?.repeat?.()
  }

  /** Breaks all that is under way, and refuses what follows. */
  goOffline() {
    this.isOffline = true
    for (const message of this.messages.splice(0)) message.lose()
    for (const stream of this.#streams) stream.error(failure())
    this.#streams.clear()
  }

  goOnline() {
    this.isOffline = false
    fire('online')
  }

  burst() {
    for (const message of this.messages.splice(0)) message.deliver()
  }
}
