'use client'
import { forwardRef } from 'react'
import { Boundary } from '../internal/boundary.tsx'
import { useKit } from '../provider/context.ts'
import { argsToRun } from '../text/call-text.ts'
import { Fields } from '../text/fields.tsx'
import { Names } from '../text/names.tsx'
import { needsApprover } from '../text/status-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

/** The tool's name and the arguments that would run, drawn by the provider's `Arguments` slot. */
export const Preview = forwardRef<HTMLDivElement, PartProps>(function Preview(props, ref) {
  const { t, slots } = useKit()
  const { approval, title, takesAnswer } = useApprovalContext()
  const { toolName, server } = approval
  const args = argsToRun(approval)
  // Where there is no Allow button, `Progress` says that the call waits.
  const saysWaiting = takesAnswer && !needsApprover(approval)
  return (
    <PartElement name="preview" look="tc-preview" given={props} givenRef={ref}>
      <div className="tc-row">
        <Names title={title} toolName={toolName} server={server} />
        {saysWaiting && <div className="tc-status tc-waiting">{t('pending')}</div>}
      </div>
      <Boundary fallback={<Fields args={args} />}>
        <slots.Arguments toolName={toolName} args={args} />
      </Boundary>
    </PartElement>
  )
})
