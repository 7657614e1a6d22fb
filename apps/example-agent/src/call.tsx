import type { ReactElement } from 'react'
import { useApproval } from 'tool-confirm'
import { ToolCard } from 'tool-confirm/cards'
import type { ToolPart } from './parts.ts'

/** A call's card and, if it ran without asking, why it did. */
export function Call({ scope, part }: { scope: string; part: ToolPart }): ReactElement {
  const { approval } = useApproval({ scope, toolCallId: part.toolCallId })
  return (
    <>
      <ToolCard scope={scope} part={part} />
      {!approval && part.state === 'done' && (
        <small>
          The agent did not ask. Its own settings, or an answer that you told it to remember, allow
          this.
        </small>
      )}
    </>
  )
}
