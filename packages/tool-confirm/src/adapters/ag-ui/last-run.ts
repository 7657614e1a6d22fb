import { isText } from '../../core/values.ts'
import { firstText, recordOf } from '../shared/fields.ts'
import type { AgUiAgent, AgUiInterrupt, AgUiParameters } from './protocol.ts'

/** What an agent does not keep of its last run. */
export interface LastRun {
  /** The host's tools, context and props, for a resume to carry. */
  parameters: AgUiParameters
  /** The interrupts that ended it without being listed in its outcome. */
  unlisted: AgUiInterrupt[]
}

const lastRuns = new WeakMap<AgUiAgent, LastRun>()

/** By default, `@ag-ui/langgraph` tells of an interrupt only in a custom event. */
function interruptIn({ name, rawEvent }: { name: string; rawEvent?: unknown }): AgUiInterrupt[] {
  const { id, value: raw } = recordOf(rawEvent)
  if (name !== 'on_interrupt' || !isText(id)) return []
  const value = recordOf(raw)
  const interrupt = {
    id,
    reason: firstText(value.reason) ?? 'langgraph:interrupt',
    message: firstText(raw, value.message),
    toolCallId: firstText(value.toolCallId, value.tool_call_id),
    responseSchema: value.responseSchema ?? value.response_schema,
    expiresAt: firstText(value.expiresAt, value.expires_at),
    metadata: { langgraph: { raw } },
  }
  return [interrupt]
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
  const last: LastRun = { parameters: {}, unlisted: [] }
  lastRuns.set(agent, last)
  let announced: AgUiInterrupt[] = []
  agent.subscribe({
    onRunInitialized({ input: { tools, context, forwardedProps } }) {
      announced = []
      last.parameters = { tools, context, forwardedProps: withoutCommand(forwardedProps) }
    },
    onCustomEvent: ({ event }) => void announced.push(...interruptIn(event)),
    onRunFinishedEvent() {
      last.unlisted = announced
      announced = []
    },
  })
  return last
}

/** The interrupts that a thread waits for. */
export function openInterrupts(agent: AgUiAgent): AgUiInterrupt[] {
  return agent.pendingInterrupts.length > 0 ? agent.pendingInterrupts : lastRunOf(agent).unlisted
}
