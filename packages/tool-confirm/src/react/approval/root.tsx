'use client'
import { forwardRef, type ReactElement, type Ref, useMemo, useRef, useState } from 'react'
import { callKey } from '../../core/approval/keys.ts'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval, CallRef } from '../../core/types.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { FocusTarget } from '../internal/use-kept-focus.ts'
import { useKit } from '../provider/context.ts'
import { useDescription } from '../provider/describe.ts'
import { spokenCall } from '../text/call-text.ts'
import { statusText, waitingText } from '../text/status-text.ts'
import { ApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'
import { useCall } from './use-call.ts'

/** Props of `Approval.Root`. */
export type RootProps = PartProps & CallRef

interface GatedRootProps {
  approval: Approval
  given: PartProps
  givenRef?: Ref<HTMLElement>
}

/** `Root`, once its call has an approval. Give each approval its own `key`. */
export function GatedRoot({ approval, given, givenRef }: GatedRootProps): ReactElement {
  const { registry, t, readOnly, wording } = useKit()
  const { scope, approvalId, status } = approval
  const open = isOpen(status)
  const ref = useRef<HTMLElement>(null)
  const [choiceElements] = useState(() => new Set<HTMLElement>())
  const [isPicking, setPicking] = useState(false)
  const { title, danger, fields } = useDescription(approval)
  const takesAnswer = open && !readOnly
  const context = useMemo(
    () => ({
      approval,
      takesAnswer,
      title,
      danger,
      fields,
      words: { ...approval, fields, locale: wording.locale },
      isPicking,
      setPicking,
      choiceElements,
      ...spokenCall(approval, t, { danger }),
    }),
    [approval, takesAnswer, title, danger, fields, isPicking, choiceElements, t, wording],
  )

  useBrowserLayoutEffect(() => {
    if (!ref.current) return undefined
    return registry.claim({
      call: { scope, approvalId },
      element: ref.current,
      choices: takesAnswer ? choiceElements : undefined,
      danger,
      ended: !open,
    })
  }, [registry, open, takesAnswer, danger, scope, approvalId, choiceElements])

  const label = open ? waitingText(approval, t) : statusText(approval, t, readOnly)
  const own = {
    ref,
    role: 'group',
    'aria-label': t('named', { label, name: context.name }),
    tabIndex: -1,
    className: 'tc-root',
    'data-status': status,
    'data-approval-id': approvalId,
    'data-danger': danger ? '' : undefined,
  }
  return (
    <ApprovalContext.Provider value={context}>
      <PartElement name="root" look="tc-stack" given={given} givenRef={givenRef} own={own}>
        <FocusTarget.Provider value={ref}>{given.children}</FocusTarget.Provider>
      </PartElement>
    </ApprovalContext.Provider>
  )
}

/**
 * Finds a call's approval for the parts inside it, and draws nothing for a call that has none. It
 * tells `PendingApprovals` that the call has buttons, and takes focus from a part that goes.
 *
 * @example
 * <Approval.Root scope={message.id} approvalId={part.approval?.id}>
 *   <Approval.Preview />
 *   <Approval.Notices />
 *   <Approval.Choices />
 *   <Approval.Covers />
 *   <Approval.Picker />
 *   <Approval.Progress />
 *   <Approval.Record />
 * </Approval.Root>
 */
export const Root = /* @__PURE__ */ forwardRef<HTMLDivElement, RootProps>(
  function Root(props, ref) {
    const { scope, approvalId, toolCallId, occurrence, ...given } = props
    const approval = useCall({ scope, approvalId, toolCallId, occurrence })
    if (!approval) return null
    return <GatedRoot key={callKey(approval)} approval={approval} given={given} givenRef={ref} />
  },
)
