import { HttpAgent } from '@ag-ui/client'

export const eventStream = (text?: string): Response =>
  new Response(text, { headers: { 'content-type': 'text/event-stream' } })

/** The real client, given one recorded stream for each run. `onResume` gets what it posts. */
export function replayAgUi(streams: string[], onResume: (entries: unknown) => void): HttpAgent {
  const left = [...streams]
  async function fetch(_url: string, init: RequestInit): Promise<Response> {
    const { resume } = (await new Response(init.body).json()) as { resume?: unknown }
    if (resume) onResume(resume)
    return eventStream(left.shift())
  }
  return new HttpAgent({ url: 'http://127.0.0.1', threadId: 't1', fetch })
}
