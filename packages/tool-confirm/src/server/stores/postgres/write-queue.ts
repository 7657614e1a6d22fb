import type { CommitResult } from '../contract.ts'
import { DEFAULT_WITHIN_MS, isOutOfTime } from './connection.ts'
import { isRequestBound } from './pool.ts'

/** Writes plans of one user in one transaction, and gives the result of each. */
type SendPlans = (user: string, plans: string[], deadline: number) => Promise<CommitResult[]>

type WritePlan = (user: string, plan: string, deadline?: number) => Promise<CommitResult>

interface Write {
  plan: string
  deadline: number
  resolve: (result: CommitResult) => void
  reject: (error: unknown) => void
}

const MAX_CHARACTERS = 250_000

/** Takes the first write from a line, with those that fit and can wait for as long as it does. */
function takeBatch(line: Write[]): [Write, ...Write[]] {
  const first = line.shift()!
  let characters = first.plan.length
  const end = line.findIndex(({ plan, deadline }) => {
    characters += plan.length
    return characters > MAX_CHARACTERS || deadline < first.deadline
  })
  return [first, ...line.splice(0, end === -1 ? line.length : end)]
}

/**
 * A user's writes take turns on one row, so they wait here, where they hold no connection that
 * another user needs. Those that gather meanwhile are sent together.
 */
export function writeQueue(send: SendPlans): WritePlan {
  const lines = new Map<string, Write[]>()

  async function drain(user: string, line: Write[]): Promise<void> {
    if (!isRequestBound()) lines.set(user, line)
    while (line.length > 0) {
      const batch = takeBatch(line)
      const plans = batch.map(({ plan }) => plan)
      try {
        const results = await send(user, plans, batch[0].deadline)
        for (const [index, { resolve }] of batch.entries()) resolve(results[index]!)
      } catch (error) {
        // Nothing was written, and it was only the first one's time that ran out.
        if (isOutOfTime(error)) line.unshift(...batch.splice(1))
        for (const { reject } of batch) reject(error)
      }
    }
    lines.delete(user)
  }

  return (user, plan, deadline = performance.now() + DEFAULT_WITHIN_MS) =>
    new Promise((resolve, reject) => {
      const write = { plan, deadline, resolve, reject }
      const line = lines.get(user)
      if (line) line.push(write)
      else void drain(user, [write])
    })
}
