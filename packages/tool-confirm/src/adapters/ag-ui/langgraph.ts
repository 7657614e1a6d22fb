// `@ag-ui/langgraph` carries LangChain's interrupts and their answers as they are.
import { parsed } from '../../core/values.ts'
import { choicesForAction, resumeValueFor } from '../langgraph/decisions.ts'
import { describeAction, type Review, reviewsOf } from '../langgraph/interrupts.ts'
import { createLocator } from '../langgraph/messages.ts'
import { hasThrown } from '../langgraph/rerun.ts'
import { recordOf } from '../shared/fields.ts'
import { denialOf, isApproval, isGraphs } from './interrupts.ts'
import { lastRunOf } from './last-run.ts'
import type {
  AgUiAgent,
  AgUiInterrupt,
  AgUiMessage,
  AgUiResumeEntry,
  Question,
} from './protocol.ts'

/** LangGraph takes a map with any other key for one answer. */
const GRAPH_ID = /^[\da-f]{32}$/

/** What the bridge has that an agent over HTTP lacks. */
interface Bridge {
  threadId: string
  client?: { threads?: { getState: (threadId: string) => Promise<unknown> } }
}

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
    repeatsOn: review.form === 'per-call' ? 'any' : undefined,
    // It ignores an answer that comes second, so only the rejection's own message is proof.
    provesRefusal: ({ toolCallId }) =>
      !!toolCallId && !!agent.messages.findLast((one) => one.toolCallId === toolCallId)?.error,
  }
}

/** Whether a resume may run a tool again that threw. Over HTTP, any allow that failed counts. */
export async function wouldRerun(agent: AgUiAgent, questions: Question[]): Promise<boolean> {
  const ids = questions.filter((one) => one.repeatsOn === 'any').map((one) => one.interrupt.id)
  if (ids.length === 0) return false
  const { client, threadId } = agent as AgUiAgent & Bridge
  const state = await client?.threads?.getState(threadId)
  return ids.some((id) => (state ? hasThrown(state, id) : lastRunOf(agent).failedAllows.has(id)))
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
