import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream } from 'node:stream/web'
import type { Connect } from 'vite'

/** Serves a route that takes a Web Request from Vite's dev server. */
export function serve(route: (request: Request) => Promise<Response>): Connect.NextHandleFunction {
  return (incoming, outgoing, next) => {
    const gone = new AbortController()
    outgoing.on('close', () => outgoing.writableFinished || gone.abort())

    async function reply(): Promise<void> {
      const { method, originalUrl = '/' } = incoming
      const headers = incoming.headers as Record<string, string>
      const body = method === 'POST' ? await text(incoming) : undefined
      const url = new URL(originalUrl, 'http://127.0.0.1')
      const response = await route(new Request(url, { method, headers, body, signal: gone.signal }))
      outgoing.writeHead(response.status, Object.fromEntries(response.headers))
      await pipeline(Readable.fromWeb(response.body as ReadableStream), outgoing)
    }

    reply().catch((error: unknown) => gone.signal.aborted || next(error))
  }
}
