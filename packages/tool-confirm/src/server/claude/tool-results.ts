import { isRecord, isText } from '../../core/values.ts'

function blocksIn(content: unknown): Record<string, unknown>[] {
  return Array.isArray(content) ? content.filter(isRecord) : []
}

/** The blocks of one message of a query that say what a tool gave. Most messages have none. */
export function toolResultsIn(message: unknown): Record<string, unknown>[] {
  if (!isRecord(message) || message.type !== 'user' || !isRecord(message.message)) return []
  return blocksIn(message.message.content).filter(({ type }) => type === 'tool_result')
}

/** The text in such a block's content. */
export function resultText(content: unknown): string {
  const texts = typeof content === 'string' ? [content] : blocksIn(content).map(({ text }) => text)
  return texts.filter(isText).join('\n')
}
