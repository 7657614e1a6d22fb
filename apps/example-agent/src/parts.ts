import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk'
import { shownCall } from 'tool-confirm/acp'
import type { ToolCardProps } from 'tool-confirm/cards'

/** `said` is all that the agent has said about the call, apart from its result. */
export type ToolPart = ToolCardProps['part'] & { said: ToolCallUpdate }

/** A piece of the agent's reply. */
export type Part = { type: 'text'; text: string } | ToolPart

const STATES: Record<string, ToolPart['state']> = { completed: 'done', failed: 'failed' }

function withText(parts: Part[], text: string): Part[] {
  const last = parts.at(-1)
  if (last?.type !== 'text') return [...parts, { type: 'text', text }]
  return parts.with(-1, { type: 'text', text: last.text + text })
}

function resultIn({ content }: ToolCallUpdate): string | undefined {
  return content
    ?.flatMap((block) =>
      block.type === 'content' && 'text' in block.content ? block.content.text : [],
    )
    .join('\n')
}

/** A call that asks is drawn from its approval, and `shownCall` gives the others the same card. */
function withCall(parts: Part[], update: ToolCallUpdate): Part[] {
  const { toolCallId } = update
  const isCall = (part: Part): part is ToolPart =>
    part.type === 'tool' && part.toolCallId === toolCallId
  const known = parts.find(isCall)
  const ending = STATES[update.status ?? '']
  const given = Object.fromEntries(Object.entries(update).filter(([, value]) => value != null))
  // The result takes the place of the diff in `content`.
  const said = ending && known ? known.said : { ...known?.said, ...given, toolCallId }
  const call: ToolPart = {
    type: 'tool',
    toolCallId,
    said,
    ...shownCall(said),
    state: ending ?? known?.state ?? 'started',
    result: ending ? resultIn(update) : known?.result,
  }
  return known ? parts.with(parts.indexOf(known), call) : [...parts, call]
}

/** The reply after one `session/update`. */
export function applyUpdate(parts: Part[], update: SessionUpdate): Part[] {
  switch (update.sessionUpdate) {
    case 'agent_message_chunk':
      return update.content.type === 'text' ? withText(parts, update.content.text) : parts
    case 'tool_call':
    case 'tool_call_update':
      return withCall(parts, update)
    default:
      return parts
  }
}

/** The reply once its turn is over: a call with no result is no longer running. */
export function endParts(parts: Part[]): Part[] {
  return parts.map((part) =>
    part.type === 'tool' && part.state === 'started' ? { ...part, state: 'interrupted' } : part,
  )
}
