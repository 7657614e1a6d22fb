'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { Boundary } from '../internal/boundary.tsx'
import { useLabels } from '../labels/use-labels.ts'
import { useSlots } from '../provider/slots.tsx'
import { argsToRun } from '../text/call-text.ts'
import { Fields } from '../text/fields.tsx'
import { marked } from '../text/hidden-characters.tsx'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

/** The tool's name and the arguments that would run, drawn by the provider's `Arguments` slot. */
export const Preview = forwardRef<HTMLDivElement, PartProps>(function Preview(props, ref) {
  const t = useLabels()
  const { Arguments } = useSlots()
  const { approval } = useApprovalContext()
  const { toolName, server, status } = approval
  const args = argsToRun(approval)
  const fields = <Fields args={args} />
  return (
    <PartElement name="preview" look="tc-preview" given={props} givenRef={ref}>
      <div className="tc-row">
        <span className="tc-title">{marked(toolName)}</span>{' '}
        {server && <span className="tc-tag">{marked(server)}</span>}{' '}
        {isOpen(status) && <span className="tc-status tc-waiting">{t('pending')}</span>}
      </div>
      {Arguments ? (
        <Boundary fallback={fields}>
          <Arguments toolName={toolName} args={args} />
        </Boundary>
      ) : (
        fields
      )}
    </PartElement>
  )
})
