import { HttpAgent } from '@ag-ui/client'
import { RunAgentInputSchema } from '@ag-ui/core/schemas'
import { eventStream } from './ag-ui-recording.ts'

export const APPROVAL_SCHEMA = {
  type: 'object',
  properties: { approved: { type: 'boolean' } },
  required: ['approved'],
}

/** Reconnects the way a backend with thread history does: it is sent every event again. */
class ReconnectingAgent extends HttpAgent {
  connect(input) {
    return this.run({ ...input, forwardedProps: { replay: true } })
  }
}

/**
 * The real client against a scripted server. Each step's calls interrupt together; a call with no
 * `path` is only an interrupt. As the specification asks, a repeated resume changes nothing.
 */
export function connectAgUi({ steps, execute, carry = (request) => request(), reuseIds = false }) {
  const resumes = []
  const history = []
  /** Each replaces the events that follow RUN_STARTED in one run, and changes nothing. */
  const overrides = []
  let open = []
  let step = 0

  function nextStep() {
    open = (steps[step++] ?? []).map(({ path, toolCallId, ...own }, index) => {
      const id = reuseIds ? `int_${index}` : `int_${step}_${index}`
      const about = path && { reason: 'tool_call', toolCallId, responseSchema: APPROVAL_SCHEMA }
      return { path, interrupt: { id, ...about, ...own } }
    })
    return open.flatMap(({ path, interrupt: { toolCallId } }) =>
      path
        ? [
            {
              type: 'TOOL_CALL_START',
              toolCallId,
              toolCallName: 'rm',
              parentMessageId: `m${step}`,
            },
            { type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify({ path }) },
            { type: 'TOOL_CALL_END', toolCallId },
          ]
        : [],
    )
  }

  function apply(resume) {
    return open.flatMap(({ path, interrupt: { id, toolCallId } }) => {
      const { status, payload } = resume.find(({ interruptId }) => interruptId === id)
      if (!path || status !== 'resolved' || !payload.approved) return []
      execute(payload.editedArgs?.path ?? path)
      return { type: 'TOOL_CALL_RESULT', messageId: `r${step}${id}`, toolCallId, content: 'done' }
    })
  }

  function eventsFor({ resume, threadId, runId }) {
    const finished = (outcome) => ({ type: 'RUN_FINISHED', threadId, runId, outcome })
    const answers = open.every(({ interrupt }) =>
      resume?.some(({ interruptId }) => interruptId === interrupt.id),
    )
    if (overrides.length > 0) return overrides.shift()(finished)
    const events = answers ? [...apply(resume), ...nextStep()] : []
    const interrupts = open.map(({ interrupt }) => interrupt)
    return [...events, finished(open.length ? { type: 'interrupt', interrupts } : undefined)]
  }

  async function serve(body) {
    const input = RunAgentInputSchema.parse(JSON.parse(body))
    const { threadId, runId, resume, forwardedProps } = input
    let events = history
    if (!forwardedProps.replay) {
      if (resume) resumes.push(resume)
      events = [{ type: 'RUN_STARTED', threadId, runId }, ...eventsFor(input)]
      history.push(...events)
    }
    return eventStream(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
  }

  const fetch = (_url, { body }) =>
    JSON.parse(body).resume ? carry(() => serve(body)) : serve(body)
  return { agent: new ReconnectingAgent({ url: 'http://127.0.0.1', fetch }), resumes, overrides }
}

/**
 * A thread in LangGraph's `per_call` mode as its bridge shows it, which `real-agents/ag-ui.peer.ts`
 * tests for real. It keeps an allow until the tool returns. Gives a function that opens a page on it.
 */
export function perCallThread({ id, execute, carry }) {
  const toolCall = { id: 'call_0', type: 'function', function: { name: 'rm', arguments: '{}' } }
  const messages = [{ id: `ai_${id}`, role: 'assistant', toolCalls: [toolCall] }]
  const value = { type: 'tool_approval', name: 'rm', args: {}, tool_call_id: 'call_0' }
  let kept

  async function serve(body) {
    const { threadId, runId, resume } = JSON.parse(body)
    const events = [{ type: 'RUN_STARTED', threadId, runId }]
    try {
      if (resume && messages.length === 1) {
        kept ??= resume[0].payload.type
        if (kept === 'approve') execute(id)
        const result = { id: `result_${id}`, role: 'tool', toolCallId: 'call_0', content: kept }
        messages.push(kept === 'approve' ? result : { ...result, error: kept })
      }
      if (messages.length === 1) {
        events.push({ type: 'CUSTOM', name: 'on_interrupt', value, rawEvent: { id, value } })
      }
      events.push(
        { type: 'MESSAGES_SNAPSHOT', messages },
        { type: 'RUN_FINISHED', threadId, runId },
      )
    } catch ({ message }) {
      events.push({ type: 'RUN_ERROR', message })
    }
    return eventStream(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
  }

  const fetch = (_url, { body }) => carry(() => serve(body))
  return () => new HttpAgent({ url: 'http://127.0.0.1', fetch })
}
