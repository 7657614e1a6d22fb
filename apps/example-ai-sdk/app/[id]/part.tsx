import { isToolUIPart, type UIMessage } from 'ai'
import type { ReactNode } from 'react'
import { ToolConfirmationControls } from 'tool-confirm'

/** A piece of text, the kit's card for a refund, or the app's own for an email, with the controls inside. */
export function Part({
  scope,
  part,
}: {
  scope: string
  part: UIMessage['parts'][number]
}): ReactNode {
  if (part.type === 'text') return part.text && <p>{part.text}</p>
  if (!isToolUIPart(part)) return null
  if (part.type === 'tool-refund') {
    return <ToolConfirmationControls scope={scope} approvalId={part.approval?.id} variant="card" />
  }
  const { to, subject, body } = (part.input ?? {}) as Record<string, string | undefined>
  return (
    <div className="tool">
      <div className="title">
        <strong>Send an email</strong>
        {part.state === 'output-available' && <span className="muted">{String(part.output)}</span>}
      </div>
      <dl translate="no">
        <dt>To</dt>
        <dd>{to}</dd>
        <dt>Subject</dt>
        <dd>{subject}</dd>
        <dt>Text</dt>
        <dd>{body}</dd>
      </dl>
      <ToolConfirmationControls scope={scope} approvalId={part.approval?.id} />
    </div>
  )
}
