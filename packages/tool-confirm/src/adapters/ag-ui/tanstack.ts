import { firstText, recordOf } from '../shared/fields.ts'
import type { AgUiAgent } from './protocol.ts'

/** What a tool call's result stands for. An `error` is the tool's own, or a refusal of its input. */
export type ResultKind = 'output' | 'error' | 'not-run'

interface RunInput {
  threadId: string
  runId: string
  parentRunId?: string
  resume?: unknown[]
}

interface Observer {
  next: (event: { type: string }) => void
  error: (error: unknown) => void
  complete: () => void
}

/** What is used of an RxJS `Observable`. */
interface Events {
  subscribe: (observer: Observer) => unknown
  constructor: new (subscribe: (observer: Observer) => unknown) => Events
}

const fitted = new WeakSet<AgUiAgent>()

/** The run that raised an agent's open interrupts, if they are TanStack AI's. */
function interruptedRunId({ pendingInterrupts }: AgUiAgent): string | undefined {
  const bindings = pendingInterrupts.map(
    ({ metadata }) => recordOf(metadata)['tanstack:interruptBinding'],
  )
  return firstText(...bindings.map((binding) => recordOf(binding).interruptedRunId))
}

/** Whether the server may run a tool again for a repeated resume, as TanStack AI's does. */
export function repeatsTools(agent: AgUiAgent): boolean {
  return interruptedRunId(agent) !== undefined
}

/** The same events, with their `RUN_STARTED` first. */
function startedFirst(events: Events, { threadId, runId }: RunInput): Events {
  const started = { type: 'RUN_STARTED', threadId, runId }
  // The client's own class, so that this entry needs no RxJS.
  return new events.constructor((observer) => {
    observer.next(started)
    return events.subscribe({
      next(event) {
        if (event.type !== started.type) observer.next(event)
      },
      error: (error) => observer.error(error),
      complete: () => observer.complete(),
    })
  })
}

/**
 * Lets an agent resume a TanStack AI server. That takes no resume without `parentRunId`, for which
 * `runAgent()` has no parameter, and sends its results before `RUN_STARTED`, which the client refuses.
 */
export function fitToTanStack(agent: AgUiAgent): void {
  if (fitted.has(agent) || !interruptedRunId(agent)) return
  fitted.add(agent)
  function middleware(input: RunInput, next: { run: (input: RunInput) => Events }): Events {
    const parentRunId = input.resume && interruptedRunId(agent)
    if (!parentRunId) return next.run(input)
    return startedFirst(
      next.run({ ...input, parentRunId: input.parentRunId ?? parentRunId }),
      input,
    )
  }
  agent.use?.(middleware as never)
}

/** Reads the metadata of a `TOOL_CALL_RESULT`. TanStack AI sends one also for a call that it skips. */
export function resultKind(metadata: unknown): ResultKind {
  const { state, toolResultOutcome } = recordOf(recordOf(metadata).tanstack)
  if (toolResultOutcome === 'denied' || toolResultOutcome === 'cancelled') return 'not-run'
  return state === 'output-error' ? 'error' : 'output'
}
