// A browser's count across tabs. A tab may read Web Storage some time after another has written it,
// so one lock around a read and a write would not do. Each use has a lock of its own instead, which
// its taker holds until every tab must have seen the lower count.
import type { RuleBook } from './local-rules.ts'

const HOLD_MS = 5000

function timesLeft(book: RuleBook, id: string): number {
  return book.list().find((rule) => rule.id === id)?.times ?? 0
}

/** Lowers a rule's count, and returns whether the rule is still there. Throws if storage fails. */
function lower(book: RuleBook, id: string, times: number): boolean {
  const rule = book.list().find((one) => one.id === id)
  if (rule && rule.times! > times) book.revoke(id, [{ ...rule, times }])
  return rule !== undefined
}

/** Takes one numbered use, unless another tab has it. */
function claim(book: RuleBook, id: string, use: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    async function hold(lock: Lock | null): Promise<void> {
      resolve(lock !== null && lower(book, id, use - 1))
      if (!lock) return
      // The taker of an earlier use may write later, and so raise the count again.
      const mend = (): void => void lower(book, id, use - 1)
      globalThis.addEventListener?.('storage', mend)
      await new Promise((wake) => setTimeout(wake, HOLD_MS))
      globalThis.removeEventListener?.('storage', mend)
      mend()
    }
    navigator.locks.request(`tool-confirm:${id}:${use}`, { ifAvailable: true }, hold).catch(reject)
  })
}

/** Takes one use of a local rule. Resolves with how many are left, or with nothing if it got none. */
export async function takeUse(book: RuleBook, id: string): Promise<number | undefined> {
  // Web Locks need HTTPS or localhost.
  const isShared = book.isDurable() && globalThis.navigator?.locks !== undefined
  try {
    for (let use = timesLeft(book, id); use > 0; use = Math.min(use - 1, timesLeft(book, id))) {
      if (isShared ? await claim(book, id, use) : lower(book, id, use - 1)) return use - 1
    }
  } catch (error) {
    console.error('tool-confirm: a rule could not be counted, so its call asks.', error)
  }
  return undefined
}
