/** A message in transit. */
interface Message {
  deliver: () => void
  lose: () => void
}

/** Holds every frame, request and reply until the schedule delivers, loses or repeats it. */
export class Network {
  readonly messages: Message[] = []
  /** Stands for the browser's window, which tells a page that the network is back. */
  readonly window = new EventTarget()
  isDown = false

  send(deliver: () => void, lose = () => {}) {
    if (this.isDown) lose()
    else this.messages.push({ deliver, lose })
  }

  /** A `fetch` whose request and reply are two messages. One that is aborted may still arrive. */
  fetchTo(serve: (url: string, init: RequestInit) => Promise<Response>) {
    return (url, init) =>
      new Promise<Response>((resolve, reject) => {
        const lose = () => reject(new TypeError('Failed to fetch'))
        init.signal.addEventListener('abort', lose)
        this.send(
          () => void serve(url, init).then((reply) => this.send(() => resolve(reply), lose)),
          lose,
        )
      })
  }

  /** A stream whose chunks come in order, however their messages do. Losing one breaks it. */
  openStream() {
    const chunks = []
    let controller
    let isOpen = true
    const body = new ReadableStream({
      start: (own) => void (controller = own),
      cancel: () => void (isOpen = false),
    })
    function cut() {
      if (isOpen) controller.error(new TypeError('Network error'))
      isOpen = false
    }
    const write = (text: string) => {
      if (!isOpen) return
      chunks.push(Buffer.from(text))
      this.send(() => isOpen && chunks.length > 0 && controller.enqueue(chunks.shift()), cut)
    }
    return { response: new Response(body), write, cut }
  }

  deliver(pick: number) {
    this.messages.splice(pick % this.messages.length, 1)[0]?.deliver()
  }

  lose(pick: number) {
    this.messages.splice(pick % this.messages.length, 1)[0]?.lose()
  }

  duplicate(pick: number) {
    this.messages[pick % this.messages.length]?.deliver()
  }

  /** Delivers everything at once, so that requests race on the server. */
  burst() {
    for (const message of this.messages.splice(0)) message.deliver()
  }

  goDown() {
    this.isDown = true
    for (const message of this.messages.splice(0)) message.lose()
  }

  comeBack() {
    this.isDown = false
    this.window.dispatchEvent(new Event('online'))
  }
}
