import { trace } from './bench.ts'

/** The lines of one case in the recording of a real program, which ran against a scripted model. */
export function recordedCase(file, name) {
  const all = trace(file).trim().split('\n')
  const lines = all.map((line) => JSON.parse(line)).filter((line) => line.case === name)
  if (lines.length === 0) throw new Error(`${file} has no case "${name}".`)
  return lines
}

/**
 * Plays a JSON-RPC program's side of a case. At each request `act` plays the person, before the
 * program goes on. Resolves with the replies that were given, and those that were recorded.
 */
export async function replay(lines, { notification, request, act }) {
  const given = []
  const recorded = lines.filter(({ dir }) => dir === 'out').map(({ message }) => message.result)
  for (const { message } of lines.filter(({ dir }) => dir === 'in')) {
    if (!('id' in message)) {
      notification(message)
      continue
    }
    given.push(request(message))
    await act(given.length - 1)
  }
  return { replies: await Promise.all(given), recorded }
}
