// The SDK sends the page whatever a tool throws, unless the route's response has `onError`. It also
// builds the model's next prompt from that stream. So the text is masked there, and put back here.
import type { ModelMessage, StepResult, ToolSet } from 'ai'
import { isRecord } from '../../core/values.ts'
import { type ContentPart, mapContent } from './map-content.ts'

/** Stands in the stream for what a tool threw, which is its `cause`. Anyone may read its text. */
export class ToolFailure extends Error {
  override toString(): string {
    return this.message
  }
}

/** A step's messages, in which the model reads what the tools of this reply have thrown. */
export function withOwnErrors(
  messages: ModelMessage[],
  steps: Pick<StepResult<ToolSet>, 'content'>[],
): ModelMessage[] {
  const failed = steps.flatMap(({ content }) => content).filter((one) => one.type === 'tool-error')

  function restore(part: ContentPart): ContentPart {
    if (part.type !== 'tool-result' || part.output.type !== 'error-text') return part
    const at = failed.findLastIndex(({ toolCallId }) => toolCallId === part.toolCallId)
    const error = at >= 0 && failed.splice(at, 1)[0]!.error
    if (!(error instanceof ToolFailure)) return part
    const { cause } = error
    const isData = isRecord(cause) && !(cause instanceof Error)
    const value = isData ? JSON.stringify(cause) : String(cause)
    return { ...part, output: { ...part.output, value } }
  }

  // Models repeat call ids, so results and errors are paired from the end.
  const restored = messages.toReversed().map((message) => mapContent(message, restore))
  return restored.reverse()
}
