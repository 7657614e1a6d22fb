'use client'
import type { ReactElement } from 'react'
import { isVerdict } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { clip } from '../text/call-text.ts'
import { useKit } from '../provider/context.ts'
import { Folded } from '../text/folded.tsx'
import { marked } from '../text/hidden-characters.tsx'
import type { Translate } from '../labels/labels.ts'

/** Who decided what. */
export const verdictOf = ({ status, by }: Pick<Approval, 'status' | 'by'>, t: Translate): string =>
  by && isVerdict(status) ? t(`by_${by}`, { status: t(status) }) : t(status)

/** What the server did with a call, and the rule behind it. */
export const DecisionRecord = ({ approval }: { approval: Approval }): ReactElement => {
  const { Revoke, t } = useKit()
  const { status, reason, rule, editedArgs } = approval
  return (
    <div className="tc-row tc-record">
      <span className={`tc-status tc-${status}`}>
        {verdictOf(approval, t)}
        {editedArgs !== undefined && ` ${t('edited')}`}
      </span>
      {rule && (
        <div className="tc-row tc-note">
          {marked(t('rule', { covers: clip(rule.covers) }))}
          {Revoke && <Revoke {...rule} />}
        </div>
      )}
      {reason && <Folded className="tc-prose" text={reason} />}
    </div>
  )
}
