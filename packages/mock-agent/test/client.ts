import { onTestFinished, vi } from 'vitest'
import { createMockBackend, type MockBackendOptions } from '../src/index.ts'

type Fields = Record<string, unknown>
type Frame = Fields & { type?: string; choices?: { delta?: { content: string } }[] }

/** A backend that never pauses, and a client for it that reads the wire by hand. */
export function setUp(options: MockBackendOptions = {}) {
  const backend = createMockBackend({
    paceMs: 0,
    authenticate: (request) => request.headers.get('x-user'),
    ...options,
  })
  onTestFinished(() => backend.gate.close())

  const send = (method: string, path: string, body?: unknown, user = 'ada') =>
    backend.fetch(
      new Request(`http://127.0.0.1/api/${path}`, {
        method,
        headers: { 'content-type': 'application/json', 'x-user': user },
        body: JSON.stringify(body),
      }),
    )

  const post = (content: string, body: Fields = {}) =>
    send('POST', 'chat', {
      messages: [{ role: 'user', content }],
      session_id: 's1',
      stream: true,
      ...body,
    })

  const chat = async (content: string, body?: Fields) => read(await post(content, body))

  function read(response: Response) {
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader()
    let raw = ''
    const finished = (async () => {
      for (let next = await reader.read(); !next.done; next = await reader.read()) raw += next.value
    })()
    const frames = (): Frame[] =>
      [...raw.matchAll(/^data: (\{.*)\n/gm)].map(([, json]) => JSON.parse(json!))
    const asks = () => frames().filter((frame) => frame.awaiting_confirmation)
    return {
      frames,
      asks,
      disconnect: () => reader.cancel(),
      /** The frame of the call that asked in this place, once there is one. */
      ask: (index = 0) => vi.waitUntil(() => asks()[index], { interval: 2, timeout: 20_000 }),
      /** Everything that the agent said, once the turn is over. */
      async reply() {
        await finished
        return frames()
          .map((frame) => frame.choices?.[0]?.delta?.content ?? '')
          .join('')
      },
    }
  }

  async function decide(ask: Frame, decision: string, extra: Fields = {}, user?: string) {
    const body = { session_id: 's1', approval_id: ask.approval_id, decision, ...extra }
    return (await send('POST', 'tool-confirm', body, user)).status
  }

  const ran = () => backend.executions.map(({ args }) => args)
  return { backend, send, post, chat, read, decide, ran }
}
