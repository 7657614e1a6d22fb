// `@ag-ui/langgraph` carries LangChain's interrupts and their answers as they are.
import { parsed } from '../../core/values.ts'
import { choicesForAction, resumeValueFor } from '../langgraph/decisions.ts'
import { describeAction, type Review, reviewsOf } from '../langgraph/interrupts.ts'
import { createLocator } from '../langgraph/messages.ts'
import { recordOf } from '../shared/fields.ts'
import type {
  AgUiAgent,
  AgUiInterrupt,
  AgUiMessage,
  AgUiResumeEntry,
  Question,
} from './protocol.ts'

const TYPES: Record<string, string> = { assistant: 'ai', user: 'human' }

function reviewIn({ id, metadata }: AgUiInterrupt): Review | undefined {
  const value = recordOf(recordOf(metadata).langgraph).raw
  return reviewsOf({ __interrupt__: [{ id, value }] })[0]
}

function toGraphMessage({ role, toolCalls = [] }: AgUiMessage): object {
  const tool_calls = toolCalls.map(({ id, function: call }) => ({
    id,
    name: call.name,
    args: parsed(call.arguments || '{}'),
  }))
  return { type: TYPES[role], tool_calls }
}

/** The question of an interrupt from LangChain's middleware, with a card for each of its calls. */
export function reviewQuestion(interrupt: AgUiInterrupt, agent: AgUiAgent): Question | undefined {
  const review = reviewIn(interrupt)
  if (!review) return undefined
  const locate = createLocator({ messages: agent.messages.map(toGraphMessage) })
  const cards = review.actions.map((action, index) => {
    const { toolCallId, occurrence } = locate(action)
    const ids = { approvalId: `${interrupt.id}:${index}`, toolCallId, occurrence }
    const request = { ...ids, ...describeAction(action), ...choicesForAction(action) }
    return { request, editSchema: action.argsSchema }
  })
  return {
    interrupt,
    cards,
    // The graph would store a `cancelled` as a malformed answer, and fail on every later one.
    reply: (answers) => ({ status: 'resolved', payload: resumeValueFor(review, answers) }),
    // In this mode a tool that throws fails the run, and the graph keeps its allow.
    mayRepeat: review.form === 'per-call',
    // It ignores an answer that comes second, so only the rejection's own message is proof.
    provesRefusal: ({ toolCallId }) =>
      !!toolCallId && !!agent.messages.findLast((one) => one.toolCallId === toolCallId)?.error,
  }
}

/**
 * The entries as the bridge must get them. It hands the payload of a lone entry to the graph, but
 * wraps several in a form that the middleware refuses. So they go as one, keyed by interrupt id.
 */
export function keyedForGraph(
  entries: AgUiResumeEntry[],
  interrupts: AgUiInterrupt[],
): AgUiResumeEntry[] {
  const answered = entries.filter(({ status }) => status === 'resolved')
  if (!answered[0] || !interrupts.some(reviewIn)) return entries
  const payload = Object.fromEntries(answered.map((one) => [one.interruptId, one.payload]))
  return [{ ...answered[0], payload }]
}
