import { toReply } from '../../client/endpoint.ts'
import { gateReader } from '../../client/watch-gate.ts'
import { refusalBecause } from '../../core/approval/refusal.ts'

/** The buttons are busy until the refusal is there, so they wait no longer than this for its words. */
const PATIENCE_MS = 1000

/** The refusal of a route that has turned a resume down. What reads its words loads on demand. */
export function routeRefusal(status: number, body: string): Promise<Error> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(refusalBecause('Something went wrong on the server.', true))
    setTimeout(giveUp, PATIENCE_MS)
    gateReader
      .load()
      .then(({ answerError }) => resolve(answerError(toReply(status, body.trim()))), giveUp)
  })
}
