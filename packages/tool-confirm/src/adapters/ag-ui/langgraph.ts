// `@ag-ui/langgraph` carries LangChain's interrupts and their answers as they are.
import { parsed } from '../../core/values.ts'
import { readCalls, type ReviewedCall } from '../langgraph/calls.ts'
import { resumeValueFor } from '../langgraph/decisions.ts'
import { reviewsOf } from '../langgraph/interrupts.ts'
import { recordOf } from '../shared/fields.ts'
import { denialOf, isApproval, isGraphs } from './interrupts.ts'
import type { AgUiAgent, AgUiInterrupt, AgUiMessage, AgUiResumeEntry, Card } from './protocol.ts'

/** LangGraph takes a map with any other key for one answer. */
const GRAPH_ID = /^[\da-f]{32}$/

const TYPES: Record<string, string> = { assistant: 'ai', user: 'human' }

function toGraphMessage({ role, toolCalls = [] }: AgUiMessage): object {
  const tool_calls = toolCalls.map(({ id, function: call }) => ({
    id,
    name: call.name,
    args: parsed(call.arguments || '{}'),
  }))
  return { type: TYPES[role], tool_calls }
}

/** A card for each call of an interrupt from LangChain's middleware. Any other interrupt has none. */
export function reviewCards(interrupt: AgUiInterrupt, agent: AgUiAgent): Card[] {
  const value = recordOf(recordOf(interrupt.metadata).langgraph).raw
  const reviews = reviewsOf({ __interrupt__: [{ id: interrupt.id, value }] })
  const calls = readCalls({ messages: agent.messages.map(toGraphMessage) }, reviews)
  const cards = calls.map((call): Card & ReviewedCall => {
    const { review } = call
    const { toolCallId } = call.request
    return {
      ...call,
      interrupt,
      // The graph would store a `cancelled` as a malformed answer, and fail on every later one.
      payload: (answers) => resumeValueFor(review, cards, answers),
      repeatsOn: review.form === 'per-call' ? 'any' : undefined,
      // It ignores an answer that comes second, so only the rejection's own message is proof.
      provesRefusal: () =>
        !!toolCallId && !!agent.messages.findLast((one) => one.toolCallId === toolCallId)?.error,
    }
  })
  return cards
}

/** What a graph gets. The bridge's own mark for a cancel is truthy, so only a form gets that. */
function valueFor(interrupt: AgUiInterrupt, { status, payload }: AgUiResumeEntry): unknown {
  if (status === 'resolved') return payload ?? null
  const isForm = interrupt.responseSchema && !isApproval({ ...interrupt, reason: 'confirmation' })
  return isForm ? { __agui_cancelled__: true, interrupt_id: interrupt.id } : denialOf(interrupt)
}

/**
 * The entries as the bridge must get them. It hands the payload of a lone entry to the graph, but
 * wraps several in one object, which the first interrupt gets whole. So they go as one, keyed by id.
 */
export function keyedForGraph(
  entries: AgUiResumeEntry[],
  interrupts: AgUiInterrupt[],
): AgUiResumeEntry[] {
  if (!interrupts.every(isGraphs)) return entries
  const answers = entries.map((entry): AgUiResumeEntry => {
    const interrupt = interrupts.find(({ id }) => id === entry.interruptId)
    return interrupt ? { ...entry, status: 'resolved', payload: valueFor(interrupt, entry) } : entry
  })
  if (!answers[0] || !answers.every(({ interruptId }) => GRAPH_ID.test(interruptId))) return answers
  const payload = Object.fromEntries(answers.map((one) => [one.interruptId, one.payload]))
  return [{ ...answers[0], payload }]
}
