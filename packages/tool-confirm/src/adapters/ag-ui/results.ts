import { isText, parsed, stableJson } from '../../core/values.ts'
import { recordOf } from '../shared/fields.ts'
import type { AgUiResult, AgUiResumeEntry } from './protocol.ts'

/**
 * What a tool call's result stands for. One that is `unclear` may be the tool's error, a refusal of
 * its input, or only the answer handed back, as CopilotKit does without running the tool.
 */
export type ResultKind = 'output' | 'unclear' | 'not-run'

/** Reads a result of the run that took these entries. */
export function resultKind(event: AgUiResult, entries: AgUiResumeEntry[]): ResultKind {
  const { state, toolResultOutcome } = recordOf(recordOf(event.metadata).tanstack)
  if (toolResultOutcome === 'denied' || toolResultOutcome === 'cancelled') return 'not-run'
  const content = parsed(event.content)
  const entry = entries.find(({ interruptId }) => interruptId === event.toolCallId)
  if (entry?.status === 'cancelled' && stableJson(content) === '{"status":"cancelled"}') {
    return 'not-run'
  }
  const { approved, error, isError } = recordOf(content)
  const isAnswer = approved !== undefined || entries.some((one) => one.payload === content)
  const hasFailed =
    state === 'output-error' || error || isError || (isText(content) && /^Error\b/.test(content))
  return isAnswer || hasFailed ? 'unclear' : 'output'
}
