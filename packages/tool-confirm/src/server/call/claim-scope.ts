import type { GateContext } from '../runtime/context.ts'
import type { RunKey } from '../stores/contract.ts'
import { checkRunOptions } from './check-options.ts'

/** `taken` says that an earlier request had the scope, and `stopped` that its Stop came first. */
export type Claim = 'free' | 'stopped' | 'taken'

/** Takes a scope that a page has named, for one request. A mark like that of a Stop records it. */
export async function claimScope(
  { ledger, lifetime, settings }: GateContext,
  run: RunKey,
): Promise<Claim> {
  checkRunOptions('openRun', run, settings.limits)
  const mark = { ...run, scope: `${run.scope}/taken` }
  return ledger.use(async (store) => {
    const [isTaken, isStopped] = await Promise.all([store.isStopped(mark), store.isStopped(run)])
    if (isTaken) return 'taken'
    await store.stopRun(mark, lifetime.longestAllowMs)
    return isStopped ? 'stopped' : 'free'
  })
}
