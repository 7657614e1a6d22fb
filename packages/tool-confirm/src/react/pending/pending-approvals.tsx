'use client'
import { memo, type ReactElement, useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { ApprovalRef } from '../../core/types.ts'
import { ApprovalPanel } from '../controls/panel.tsx'
import { Button } from '../internal/button.tsx'
import { isShown } from '../internal/is-shown.ts'
import { useKit } from '../provider/context.ts'
import { choiceButtonsOf, isReachable } from '../provider/registry.ts'
import { createPendingIndex } from './pending-index.ts'
import { useAnyOffscreen } from './use-any-offscreen.ts'
import { useCall } from '../approval/use-call.ts'

/** How many unclaimed calls are drawn before the rest go behind a button. */
const PAGE = 50

/** Props of `PendingApprovals`. */
export interface PendingApprovalsProps {
  /** Draws and counts only this chat's calls. */
  session?: string
  /** `offscreen` hides the counter while every waiting call is in view. The default is `always`. */
  counter?: 'always' | 'offscreen'
  /** Added to the root, which is empty while there is nothing to show. */
  className?: string
}

const Unclaimed = memo(function Unclaimed(props: {
  call: ApprovalRef
  dismiss: () => void
}): ReactElement | undefined {
  const { t } = useKit()
  const approval = useCall(props.call)
  if (!approval) return undefined
  return (
    <div className="tc-root tc-unclaimed">
      <ApprovalPanel approval={approval} variant="card" />
      {!isOpen(approval.status) && (
        <Button intent="quiet" onClick={props.dismiss}>
          {t('dismiss')}
        </Button>
      )}
    </div>
  )
})

/** Counts what waits, jumps to it, and draws each approval whose buttons are not on the page. */
export function PendingApprovals(props: PendingApprovalsProps): ReactElement {
  const { session, counter = 'always', className = '' } = props
  const { store, registry, t } = useKit()
  const index = useMemo(
    () => createPendingIndex(store, registry, session),
    [store, registry, session],
  )
  const version = useSyncExternalStore(index.subscribe, index.version, () => 0)
  const isStopInDoubt = useSyncExternalStore(
    store.stops.subscribe,
    store.stops.isInDoubt,
    () => false,
  )
  const [limit, setLimit] = useState(PAGE)
  useEffect(() => index.review(), [index, version])

  const { toAnswer, unclaimed, dismiss } = index
  const anyOffscreen = useAnyOffscreen(
    registry,
    counter === 'offscreen' ? toAnswer : undefined,
    version,
  )
  const panels: ReactElement[] = []
  for (const [key, call] of unclaimed) {
    if (panels.length === limit) break
    panels.push(<Unclaimed key={key} call={call} dismiss={dismiss} />)
  }

  function jump(): void {
    const calls = [...toAnswer]
    const [key] = calls.find(([, ref]) => store.get(ref)?.status === 'pending') ?? calls[0]!
    const claim = [...registry.claims.get(key)].find((one) => isReachable(one, true))
    if (!claim) return
    const button = choiceButtonsOf(claim).find((one) => isShown(one)) ?? claim.element
    button.scrollIntoView?.({ block: 'center' })
    claim.element.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true })
  }

  return (
    <div className={`tc-pending ${className}`} data-tool-confirm="pending" tabIndex={-1}>
      {isStopInDoubt && (
        <div className="tc-root">
          <div role="alert" className="tc-warning">
            {t('stopUnconfirmed')}
          </div>
        </div>
      )}
      {toAnswer.size > 0 && (counter === 'always' || anyOffscreen) && (
        <div className="tc-root tc-row tc-counter">
          <span className="tc-status tc-waiting">{t('waiting', toAnswer.size)}</span>
          <Button intent="quiet" onClick={jump}>
            {t('jump')}
          </Button>
        </div>
      )}
      {panels}
      {unclaimed.size > limit && (
        <div className="tc-root">
          <Button onClick={() => setLimit(limit + PAGE)}>
            {t('moreCalls', unclaimed.size - limit)}
          </Button>
        </div>
      )}
    </div>
  )
}
