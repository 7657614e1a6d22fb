import type { Poller } from '../watchers.ts'
import { type UserKeys, userKeys } from './keys.ts'
import type { RunScript } from './script.ts'
import { READ_FIELD, READ_MARKS } from './scripts.ts'

const POLL_MS = 2000

/** Finds what the announcements missed, with one script for each user. */
export function redisPoller(runScript: RunScript, prefix: string): Poller {
  async function userByUser<Watch extends { user: string }>(
    watches: readonly Watch[],
    find: (own: Watch[], names: UserKeys) => Promise<Watch[]>,
  ): Promise<Watch[]> {
    const byUser = new Map<string, Watch[]>()
    for (const watch of watches) {
      const own = byUser.get(watch.user)
      if (own) own.push(watch)
      else byUser.set(watch.user, [watch])
    }
    // A cluster node that is down holds up only the users whose keys it has.
    const found = [...byUser].map(([user, own]) =>
      find(own, userKeys(prefix, user)).catch(() => []),
    )
    return (await Promise.all(found)).flat()
  }

  return {
    everyMs: POLL_MS,
    findEnded: (watches) =>
      userByUser(watches, async (own, names) => {
        const keys = own.map(({ id }) => names.approval(id))
        const phases = await runScript<string[]>(READ_FIELD, keys, ['phase'])
        return own.filter((_, index) => phases[index] !== 'pending')
      }),
    findStopped: (watches) =>
      userByUser(watches, async (own, names) => {
        const keys = own.map((run) => names.stopped(run))
        const marks = await runScript<number[]>(READ_MARKS, keys)
        return own.filter((_, index) => marks[index] === 1)
      }),
  }
}
