import { errorBecause } from '../../core/why.ts'
import { fromHttpError } from '../shared/resume-errors.ts'
import { keyedForGraph } from './langgraph.ts'
import { lastRunOf, openInterrupts } from './last-run.ts'
import type { AgUiAdapterOptions, AgUiAgent, AgUiResumeEntry } from './protocol.ts'
import { type ResultKind, resultKind } from './results.ts'
import { type Events, interruptedRunId, type RunInput, startedFirst } from './tanstack.ts'

/** What a resumed run reported before it finished. */
export interface RunReport {
  /** The tool calls that got a result, by id. */
  results: Map<string | undefined, ResultKind>
  cancelled: boolean
}

/** Whether an agent's run is a resume from here. One that the host makes itself is left as it is. */
const resuming = new WeakMap<AgUiAgent, boolean>()

/** Adds the middleware that gives a resume the form that TanStack AI or LangGraph needs. */
function fitResumes(agent: AgUiAgent): void {
  function middleware(input: RunInput, next: { run: (input: RunInput) => Events }): Events {
    if (!input.resume || !resuming.get(agent)) return next.run(input)
    const interrupts = openInterrupts(agent)
    const parentRunId = interruptedRunId(interrupts)
    if (parentRunId) return startedFirst(next.run({ parentRunId, ...input }), input)
    return next.run({ ...input, resume: keyedForGraph(input.resume, interrupts) })
  }
  agent.use?.(middleware as never)
}

/** Resumes the thread. Throws without a `RUN_FINISHED`, as `runAgent()` resolves on `RUN_ERROR` too. */
export async function resumeRun(
  { agent, resume }: AgUiAdapterOptions,
  entries: AgUiResumeEntry[],
): Promise<RunReport> {
  if (!resuming.has(agent)) fitResumes(agent)
  const results: RunReport['results'] = new Map()
  let outcome: string | undefined
  let problem: string | undefined
  const subscription = agent.subscribe({
    onToolCallResultEvent: ({ event }) =>
      void results.set(event.toolCallId, resultKind(event, entries)),
    onRunFinishedEvent: (params) => void (outcome = params.outcome),
    onRunErrorEvent: ({ event }) => void (problem = event.message),
  })
  const parameters = { ...lastRunOf(agent).parameters, resume: entries }
  resuming.set(agent, true)
  try {
    await (resume ? resume(entries) : agent.runAgent(parameters))
  } catch (error) {
    if (!outcome) throw results.size === 0 ? fromHttpError(error) : error
  } finally {
    resuming.set(agent, false)
    subscription.unsubscribe()
  }
  if (!outcome) throw problem ? new Error(problem) : errorBecause('The resumed run did not finish.')
  return { results, cancelled: outcome === 'cancelled' }
}
