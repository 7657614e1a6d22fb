'use client'
import { forwardRef, useState } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { useKit } from '../provider/context.ts'
import { useApprovalContext } from './approval-context.ts'
import { Expander } from './expander.tsx'
import { PartElement, type PartProps } from './part.tsx'
import { Preview } from './preview.tsx'
import { useDraft } from './use-draft.ts'

/** Props of `Approval.Details`. */
export interface DetailsProps extends PartProps {
  /** Opens it, as when your own card could not be drawn. */
  needed?: boolean
}

/**
 * A Details button that unfolds the preview, or its children. It opens by itself where a host's
 * card is not enough: on a warning or an edit. Once the call has ended, it stays only for an edit.
 */
export const Details = forwardRef<HTMLDivElement, DetailsProps>(function Details(props, ref) {
  const { needed = false, ...given } = props
  const { t } = useKit()
  const { approval, warnings } = useApprovalContext()
  const [editing] = useDraft(approval, 'editing')
  const waits = isOpen(approval.status)
  const isEdited = editing || approval.editedArgs !== undefined
  const opensItself = needed || isEdited || (waits && (warnings.length > 0 || !!approval.repeat))
  // A press counts only until there is a new cause to open.
  const [press, setPress] = useState<{ unfolded: boolean; against: boolean }>()
  const unfolded = press?.against === opensItself ? press.unfolded : opensItself
  if (!waits && !opensItself) return null
  return (
    <PartElement name="details" look="tc-disclosure" given={given} givenRef={ref}>
      <Expander
        text={t('details')}
        unfolded={unfolded}
        onChange={(next) => setPress({ unfolded: next, against: opensItself })}
      />
      {unfolded && <div className="tc-more">{given.children ?? <Preview />}</div>}
    </PartElement>
  )
})
