import type { ToolPart } from '../../core/tool-part.ts'

/** A message of `useSseChat`. An assistant message's `id` is the scope of its approvals. */
export interface SseMessage {
  id: string
  role: 'user' | 'assistant'
  parts: ({ type: 'text'; text: string } | ToolPart)[]
}

/** What a message holds. */
export type Parts = SseMessage['parts']

/** Adds streamed text. */
export function withDelta(parts: Parts, text: string): Parts {
  const last = parts.at(-1)
  return last?.type === 'text'
    ? parts.with(-1, { type: 'text', text: last.text + text })
    : [...parts, { type: 'text', text }]
}

/** Adds a tool call, or replaces its earlier state. */
export function withTool(parts: Parts, tool: ToolPart): Parts {
  const index = parts.findLastIndex(
    (part) =>
      part.type === 'tool' &&
      part.toolCallId === tool.toolCallId &&
      part.occurrence === tool.occurrence,
  )
  return index < 0 ? [...parts, tool] : parts.with(index, tool)
}

/** Marks the calls whose result may now never arrive. */
export function interrupted(parts: Parts): Parts {
  return parts.map((part) =>
    part.type === 'tool' && (part.state === 'preparing' || part.state === 'started')
      ? { ...part, state: 'interrupted' }
      : part,
  )
}
