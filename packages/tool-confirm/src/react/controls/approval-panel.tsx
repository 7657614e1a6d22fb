'use client'
import { memo, type ReactElement } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { Actions } from './actions.tsx'
import { argsOf, clip, describe } from '../text/call-text.ts'
import { useKit } from '../provider/context.ts'
import { DecisionRecord, verdictOf } from '../approval/record.tsx'
import { Fields } from '../text/fields.tsx'
import { Folded } from '../text/folded.tsx'
import { marked } from '../text/hidden-characters.tsx'

interface ApprovalPanelProps {
  approval: Approval
  showPreview: boolean
  className?: string
}

const Panel = ({ approval, showPreview, className = '' }: ApprovalPanelProps): ReactElement => {
  const { t, preview } = useKit()
  const { status, toolName, server, agent, message } = approval
  const Arguments = preview?.Arguments ?? Fields
  const open = isOpen(status)
  const [name, warning] = describe(approval, t)

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- hosts restyle fieldsets
      role="group"
      aria-label={`${open ? t('pending') : verdictOf(approval, t)}: ${name}`}
      tabIndex={-1}
      className={`tc-root ${className}`}
      data-tool-confirm="controls"
      data-status={status}
      data-approval-id={approval.approvalId}
    >
      {showPreview && (
        <>
          <div className="tc-row">
            <span className="tc-title">{marked(toolName)}</span>
            {server && <span className="tc-tag">{marked(server)}</span>}
            {open && <span className="tc-status tc-waiting">{t('pending')}</span>}
          </div>
          <Arguments toolName={toolName} args={argsOf(approval)} />
        </>
      )}
      {agent && <div className="tc-agent">{marked(t('askedBy', { agent: clip(agent) }))}</div>}
      {message && <Folded className="tc-prose" text={message} />}
      {open && approval.repeat && <div className="tc-warning">{t('repeat')}</div>}
      {warning && <div className="tc-warning">{warning}</div>}
      {open ? <Actions approval={approval} name={name} /> : <DecisionRecord approval={approval} />}
    </div>
  )
}

/** One approval: what is asked, then the buttons or the record. */
export const ApprovalPanel = memo(Panel)
