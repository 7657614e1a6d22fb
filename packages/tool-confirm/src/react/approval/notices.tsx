'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { useLabels } from '../labels/use-labels.ts'
import { clip } from '../text/call-text.ts'
import { Folded } from '../text/folded.tsx'
import { marked } from '../text/hidden-characters.tsx'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

/** Which agent asks and why, and any warning about the call. */
export const Notices = forwardRef<HTMLDivElement, PartProps>(function Notices(props, ref) {
  const t = useLabels()
  const { approval, warning } = useApprovalContext()
  const { agent, message } = approval
  const isRepeat = approval.repeat && isOpen(approval.status)
  if (!agent && !message && !isRepeat && !warning) return null
  return (
    <PartElement name="notices" look="tc-notices" given={props} givenRef={ref}>
      {agent && <div className="tc-agent">{marked(t('askedBy', { agent: clip(agent) }))}</div>}
      {message && <Folded className="tc-prose" text={message} />}
      {isRepeat && <div className="tc-warning">{t('repeat')}</div>}
      {warning && <div className="tc-warning">{warning}</div>}
    </PartElement>
  )
})
