import { firstText, recordOf } from '../shared/fields.ts'
import type { AgUiInterrupt, AgUiResumeEntry } from './protocol.ts'

/** What a middleware gets of a run. */
export interface RunInput {
  threadId: string
  runId: string
  parentRunId?: string
  resume?: AgUiResumeEntry[]
}

interface Observer {
  next: (event: { type: string }) => void
  error: (error: unknown) => void
  complete: () => void
}

/** What is used of an RxJS `Observable`. */
export interface Events {
  subscribe: (observer: Observer) => unknown
  constructor: new (subscribe: (observer: Observer) => unknown) => Events
}

/**
 * The run that raised these interrupts, if they are TanStack AI's. That takes no resume
 * without it as `parentRunId`, for which `runAgent()` has no parameter.
 */
export function interruptedRunId(interrupts: AgUiInterrupt[]): string | undefined {
  const bindings = interrupts.map(({ metadata }) => recordOf(metadata)['tanstack:interruptBinding'])
  return firstText(...bindings.map((binding) => recordOf(binding).interruptedRunId))
}

/** The same events, with `RUN_STARTED` first. TanStack AI sends results before it, which the client refuses. */
export function startedFirst(events: Events, { threadId, runId }: RunInput): Events {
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
