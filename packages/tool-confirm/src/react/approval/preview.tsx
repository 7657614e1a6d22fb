'use client'
import { forwardRef, type ReactElement, type Ref, useState } from 'react'
import { Brief } from '../fields/brief.tsx'
import { PlainArguments } from '../fields/plain-arguments.tsx'
import { Boundary } from '../internal/boundary.tsx'
import { useKit } from '../provider/context.ts'
import { argsToRun } from '../text/call-text.ts'
import { Names } from '../text/names.tsx'
import { needsApprover } from '../text/status-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

interface CallPreviewProps {
  /** It is one line until the person unfolds it. */
  brief?: boolean
  given?: PartProps
  givenRef?: Ref<HTMLElement>
}

/** `Preview`, which the default controls shorten once the call is decided. */
export function CallPreview({ brief, given = {}, givenRef }: CallPreviewProps): ReactElement {
  const { t, slots } = useKit()
  const { approval, title, fields, warnings, takesAnswer } = useApprovalContext()
  // A warning points at something in the arguments.
  const [unfolded = warnings.length > 0, setUnfolded] = useState<boolean>()
  const { toolName, server, declaration } = approval
  const call = { toolName, args: argsToRun(approval), declaration, fields }
  // Where there is no Allow button, `Progress` says that the call waits.
  const saysWaiting = takesAnswer && !needsApprover(approval)
  return (
    <PartElement name="preview" look="tc-preview" given={given} givenRef={givenRef}>
      <div className="tc-row tc-heading">
        <div className="tc-row tc-names">
          <Names title={title} toolName={toolName} server={server} declaration={declaration} />
          {brief && <Brief {...call} unfolded={unfolded} onChange={setUnfolded} />}
        </div>
        {saysWaiting && <div className="tc-status tc-waiting">{t('pending')}</div>}
      </div>
      {(unfolded || !brief) && (
        <Boundary fallback={<PlainArguments {...call} />}>
          <slots.Arguments {...call} />
        </Boundary>
      )}
    </PartElement>
  )
}

/** The call's title and the arguments that would run, drawn by the provider's `Arguments` slot. */
export const Preview = forwardRef<HTMLDivElement, PartProps>(function Preview(props, ref) {
  return <CallPreview given={props} givenRef={ref} />
})
