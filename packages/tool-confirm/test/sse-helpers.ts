import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const trace = (name) => readFileSync(join(import.meta.dirname, 'traces', name), 'utf8')

export const framesOf = (text) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('data: '))
    .map((line) => line.slice(6))

export const sse = (...frames) =>
  frames
    .map((frame) => `data: ${typeof frame === 'string' ? frame : JSON.stringify(frame)}\n\n`)
    .join('')

export const delta = (content) => ({ choices: [{ delta: { content } }] })

export const start = (approval_id, more = {}) => ({
  type: 'tool_start',
  tool_name: 'terminal',
  tool_call_id: 'call_0',
  arguments: { command: 'ls' },
  approval_id,
  awaiting_confirmation: !!approval_id,
  ...more,
})

/** An event stream that the test writes by hand. */
export function openStream() {
  let controller
  const body = new ReadableStream({ start: (own) => void (controller = own) })
  return {
    response: new Response(body, { headers: { 'content-type': 'text/event-stream' } }),
    write: (chunk) =>
      controller.enqueue(typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk),
    close: () => controller.close(),
    fail: (error) => controller.error(error),
  }
}

export function streamOf(...chunks) {
  const stream = openStream()
  chunks.forEach(stream.write)
  stream.close()
  return stream.response
}
