import { checkOptions, type OptionKinds } from '../../core/check-options.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { perRun } from '../shared/per-run.ts'
import { checkNoneHidden, lastRunOf, openInterrupts } from './last-run.ts'
import { forgetEndedAllows } from './open-allows.ts'
import { openPause, type Pause, type PauseEnd } from './pause.ts'
import type { AgUiAdapterOptions, AgUiAgent } from './protocol.ts'

/** The adapter of one turn. */
export interface AgUiAdapter {
  /**
   * Call it after `runAgent()`. Asks and resumes until the thread has no open interrupt; after Stop
   * it cancels them. Rejects if a resume fails with no card left to retry it, and can be called again.
   */
  answer: () => Promise<void>
}

/** A cancelled run goes on, and may interrupt again. This many resumes in a row may only cancel. */
const MAX_CANCELS = 5

const OPTIONS: OptionKinds = { agent: 'object', resume: 'function', other: 'function' }

const pausesOf = perRun(() => new Map<AgUiAgent, Pause>())

/**
 * Shows the interrupts of an AG-UI agent as approvals, and resumes it with the answers. Make it
 * before `runAgent()`, since the agent keeps no record of what a run was given.
 */
export function agUiAdapter(run: ConfirmationRun, options: AgUiAdapterOptions): AgUiAdapter {
  checkOptions('agUiAdapter', options, OPTIONS, ['agent'])
  const { agent } = options
  const pauses = pausesOf(run)
  lastRunOf(agent)

  function currentPause(): Pause | undefined {
    const last = pauses.get(agent)
    if (last?.holds()) return last
    checkNoneHidden(agent)
    if (openInterrupts(agent).length === 0) return undefined
    const pause = openPause(run, options)
    pauses.set(agent, pause)
    return pause
  }

  async function answer(): Promise<void> {
    forgetEndedAllows(agent)
    let cancels = 0
    let last: PauseEnd | undefined
    for (let pause = currentPause(); pause; pause = currentPause()) {
      if (cancels === MAX_CANCELS) {
        throw new Error(`The agent still interrupts after ${MAX_CANCELS} resumes that cancelled.`)
      }
      last = await pause.answer(last === 'lapsed')
      cancels = last === 'answered' && !run.signal.aborted ? 0 : cancels + 1
    }
  }

  return { answer }
}
