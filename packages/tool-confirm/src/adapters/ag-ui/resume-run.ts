import type { AgUiAdapterOptions, AgUiResumeEntry } from './protocol.ts'

/** What a resumed run reported before it finished. */
export interface RunReport {
  /** The tool calls that got a result. */
  results: Set<string>
  cancelled: boolean
}

/** Resumes the thread. Throws without a `RUN_FINISHED`, as `runAgent()` resolves on `RUN_ERROR` too. */
export async function resumeRun(
  { agent, resume }: AgUiAdapterOptions,
  entries: AgUiResumeEntry[],
): Promise<RunReport> {
  const results = new Set<string>()
  let outcome: string | undefined
  let problem = 'The resumed run did not finish.'
  const subscription = agent.subscribe({
    onToolCallResultEvent: ({ event }) => void results.add(event.toolCallId),
    onRunFinishedEvent: (params) => void (outcome = params.outcome),
    onRunErrorEvent: ({ event }) => void (problem = event.message),
  })
  try {
    await (resume ? resume(entries) : agent.runAgent({ resume: entries }))
  } catch (error) {
    if (!outcome) throw error
  } finally {
    subscription.unsubscribe()
  }
  if (!outcome) throw new Error(problem)
  return { results, cancelled: outcome === 'cancelled' }
}
