import { errorBecause } from '../../core/why.ts'
import { asRefusal } from '../shared/ask-and-resume.ts'
import type { AgUiAdapterOptions, AgUiResumeEntry } from './protocol.ts'
import { fitToTanStack, type ResultKind, resultKind } from './tanstack.ts'

/** What a resumed run reported before it finished. */
export interface RunReport {
  /** The tool calls that got a result, by id. */
  results: Map<string, ResultKind>
  cancelled: boolean
}

/** Resumes the thread. Throws without a `RUN_FINISHED`, as `runAgent()` resolves on `RUN_ERROR` too. */
export async function resumeRun(
  { agent, resume }: AgUiAdapterOptions,
  entries: AgUiResumeEntry[],
): Promise<RunReport> {
  fitToTanStack(agent)
  const results = new Map<string, ResultKind>()
  let outcome: string | undefined
  let problem: string | undefined
  const subscription = agent.subscribe({
    onToolCallResultEvent: ({ event }) =>
      void results.set(event.toolCallId, resultKind(event.metadata)),
    onRunFinishedEvent: (params) => void (outcome = params.outcome),
    onRunErrorEvent: ({ event }) => void (problem = event.message),
  })
  try {
    await (resume ? resume(entries) : agent.runAgent({ resume: entries }))
  } catch (error) {
    if (!outcome) throw results.size === 0 ? asRefusal(error) : error
  } finally {
    subscription.unsubscribe()
  }
  if (!outcome) throw problem ? new Error(problem) : errorBecause('The resumed run did not finish.')
  return { results, cancelled: outcome === 'cancelled' }
}
