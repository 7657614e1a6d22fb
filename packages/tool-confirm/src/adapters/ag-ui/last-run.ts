import { firstText, listOf, recordOf } from '../shared/fields.ts'
import type { AgUiAgent, AgUiInterrupt, AgUiParameters } from './protocol.ts'

/** What an agent does not keep of its last run. */
export interface LastRun {
  /** The host's tools, context and props, for a resume to carry. Absent until a run has been seen. */
  parameters?: AgUiParameters
  /** The interrupts that ended it without being listed in its outcome. */
  unlisted: AgUiInterrupt[]
  /** The interrupts that `open-allows.ts` has noted, for where the browser cannot keep that. */
  openAllows: Set<string>
}

const lastRuns = new WeakMap<AgUiAgent, LastRun>()

/** By default, `@ag-ui/langgraph` tells of an interrupt only in a custom event. */
function interruptIn(rawEvent: unknown): AgUiInterrupt {
  const { id, value: raw, response_schema: ownSchema } = recordOf(rawEvent)
  const value = recordOf(raw)
  return {
    id: firstText(id) ?? '',
    reason: firstText(value.reason) ?? 'langgraph:interrupt',
    message: firstText(raw, value.message),
    toolCallId: firstText(value.toolCallId, value.tool_call_id),
    responseSchema: value.responseSchema ?? value.response_schema ?? ownSchema,
    expiresAt: firstText(value.expiresAt, value.expires_at),
    metadata: { langgraph: { raw } },
  }
}

/** LangGraph would apply a run's `command` a second time. Any other `command` is the host's own. */
function withoutCommand(props: unknown): unknown {
  const { command, ...rest } = recordOf(props)
  return ['resume', 'update', 'goto'].some((key) => key in recordOf(command)) ? rest : props
}

/** An agent's last run. It is followed from the first call on, for as long as the agent lives. */
export function lastRunOf(agent: AgUiAgent): LastRun {
  const known = lastRuns.get(agent)
  if (known) return known
  const last: LastRun = { unlisted: [], openAllows: new Set() }
  lastRuns.set(agent, last)
  let announced: AgUiInterrupt[] = []
  agent.subscribe({
    onRunInitialized({ input: { tools, context, forwardedProps } }) {
      announced = []
      last.parameters = { tools, context, forwardedProps: withoutCommand(forwardedProps) }
    },
    onCustomEvent({ event }) {
      if (event.name === 'on_interrupt') announced.push(interruptIn(event.rawEvent))
    },
    onRunFinishedEvent() {
      last.unlisted = announced
      announced = []
    },
  })
  return last
}

/** Throws if the thread may wait for an interrupt that could not be read. */
export function checkNoneHidden(agent: AgUiAgent): void {
  if (agent.pendingInterrupts.length > 0 || recordOf(agent).emitInterruptOutcome) return
  const { parameters, unlisted } = lastRunOf(agent)
  if (unlisted.some(({ id }) => !id)) {
    throw new Error(
      'agUiAdapter: an interrupt of LangGraph came without its id, so it cannot be answered. Give the LangGraphAgent emitInterruptOutcome: true.',
    )
  }
  // A graph's state holds LangChain's messages, which have a `type` where AG-UI's have a `role`.
  const isGraph = listOf(recordOf(agent.state).messages).some(
    (message) => recordOf(message).type === 'human',
  )
  if (!parameters && (isGraph || 'graphId' in agent)) {
    throw new Error(
      'agUiAdapter: make the adapter before runAgent(). LangGraph tells of an interrupt only during the run.',
    )
  }
}

/** The interrupts that a thread waits for. */
export function openInterrupts(agent: AgUiAgent): AgUiInterrupt[] {
  return agent.pendingInterrupts.length > 0 ? agent.pendingInterrupts : lastRunOf(agent).unlisted
}
