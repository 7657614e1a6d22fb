import { isRecord, isText } from '../../core/values.ts'

/** What Claude says that a tool gave. */
export interface ToolResult {
  toolUseID: string
  isError: boolean
  text: string
}

function blocksIn(content: unknown): Record<string, unknown>[] {
  return Array.isArray(content) ? content.filter(isRecord) : []
}

function resultText(content: unknown): string {
  if (typeof content === 'string') return content
  return blocksIn(content)
    .map(({ text }) => text)
    .filter(isText)
    .join('\n')
}

/** The tool results in one message of a query. Most messages have none. */
export function toolResultsIn(message: unknown): ToolResult[] {
  if (!isRecord(message) || message.type !== 'user' || !isRecord(message.message)) return []
  return blocksIn(message.message.content).flatMap(({ type, tool_use_id, is_error, content }) =>
    type === 'tool_result' && isText(tool_use_id)
      ? { toolUseID: tool_use_id, isError: is_error === true, text: resultText(content) }
      : [],
  )
}
