import * as v from 'valibot'
import { exchange } from '../../client/call-gate.ts'
import { extendUrl, type GateEndpoint } from '../../client/endpoint.ts'
import { readOkBody } from '../../client/schemas.ts'
import { isDone, parseFrame } from './read-frames.ts'

/** The reply to `GET historyUrl`. */
export const savedChatSchema = v.object({
  turns: v.array(
    v.object({
      scope: v.pipe(v.string(), v.nonEmpty()),
      text: v.string(),
      frames: v.array(v.unknown()),
      done: v.boolean(),
    }),
  ),
})

/** A person's message and the frames of its reply, as a server keeps them. */
export type SavedTurn = v.InferOutput<typeof savedChatSchema>['turns'][number]

/** The same frames that reading the stream would give. */
export function parseSaved(frames: unknown[]): unknown[] {
  return frames.flatMap((frame) => {
    if (typeof frame !== 'string') return [frame]
    return frame.trim() && !isDone(frame) ? [parseFrame(frame)] : []
  })
}

/** The turns of a chat, oldest first. The server may leave out those up to the scope `after`. */
export async function loadTurns(
  endpoint: GateEndpoint,
  historyUrl: string,
  session: string,
  after?: string,
): Promise<SavedTurn[]> {
  const url = extendUrl(historyUrl, { session_id: session, after })
  const reply = await exchange(endpoint, url, { method: 'GET' })
  const { turns } = readOkBody(savedChatSchema, reply, 'historyUrl')
  return turns.map((turn) => ({ ...turn, frames: parseSaved(turn.frames) }))
}
