/** A message in transit. */
interface Message {
  deliver: () => void
  lose: () => void
}

/** Holds every frame, request and reply until the schedule delivers, loses or repeats it. */
export class Network {
  readonly messages: Message[] = []

  send(deliver: () => void, lose = () => {}) {
    this.messages.push({ deliver, lose })
  }

  /** A `fetch` whose request and reply are two messages. */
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
}
