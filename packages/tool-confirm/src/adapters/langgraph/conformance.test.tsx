import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { createGraph, MODES } from '../../../test/peers/langgraph.ts'
import { langGraphAdapter } from './index.ts'

for (const mode of MODES) {
  describeAdapter(`langgraph (${mode})`, {
    batched: true,
    carried: true,
    async start({ store, scope, session, steps, execute, carry }) {
      const run = store.openRun({ scope, session })
      const { say, resume } = createGraph(mode, { steps, execute, carry })
      const adapter = langGraphAdapter(run, { resume })
      const paused = await say()
      // In `per_call` mode a lost reply ends the turn, since a tool may have thrown.
      const answers = [
        adapter.answer(paused).catch((error) => {
          if (mode !== 'per_call' || error.message !== 'Failed to fetch') throw error
        }),
      ]
      return {
        replay: () => void answers.push(adapter.answer(JSON.parse(JSON.stringify(paused)))),
        stop: () => run.close('cancelled'),
        idle: () => Promise.all(answers),
      }
    },
  })
}
