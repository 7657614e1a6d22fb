'use client'
import { type ReactElement, type ReactNode, useState } from 'react'
import { callKey } from '../../core/approval/keys.ts'
import { useCall } from '../approval/use-call.ts'
import { Boundary } from '../internal/boundary.tsx'
import { useLabels } from '../labels/use-labels.ts'
import type { Variant } from '../provider/context.ts'
import { ApprovalPanel } from './panel.tsx'

/** Props of `ToolConfirmationControls`. */
export interface ToolConfirmationControlsProps {
  /** The run that made the call: one assistant turn. */
  scope: string
  /** The call's approval, if its message part names one. */
  approvalId?: string
  /** Finds the approval where the part names none. */
  toolCallId?: string
  /** How many earlier calls in the scope had this `toolCallId`. */
  occurrence?: number
  /** For the `card` variant. Turn off only if the card itself shows the approval's tool and all its arguments. */
  showPreview?: boolean
  /** Left out, the provider's. */
  variant?: Variant
  /** Added to the root of the controls. */
  className?: string
  /** The tool card. It is never wrapped in an element, and never remounted. */
  children?: ReactNode
}

function CardFailed(): ReactElement {
  const t = useLabels()
  return <div className="tc-root tc-note">{t('cardFailed')}</div>
}

const CARD_FAILED = <CardFailed />

/** Most calls have no approval, and pay only for listening. */
function CardWithPanel(props: ToolConfirmationControlsProps): ReactElement {
  const { children, showPreview, variant, className } = props
  const approval = useCall(props)
  const [cardFailed, setCardFailed] = useState(false)
  return (
    <>
      <Boundary fallback={CARD_FAILED} onFailedChange={setCardFailed}>
        {children}
      </Boundary>
      {approval && (
        <ApprovalPanel
          key={callKey(approval)}
          {...{ approval, showPreview, variant, className, cardFailed }}
        />
      )}
    </>
  )
}

/**
 * Puts Allow, Always allow and Deny under any tool card, and the record once it is decided.
 *
 * @example
 * <ToolConfirmationControls scope={message.id} approvalId={part.approval?.id}>
 *   <YourToolCard part={part} />
 * </ToolConfirmationControls>
 */
export function ToolConfirmationControls(props: ToolConfirmationControlsProps): ReactElement {
  // When one row of a list changes, React reads the contexts and the direct children of every row.
  // So the row itself has no context, and one child.
  return <CardWithPanel {...props} />
}
