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
      const answers = [adapter.answer(paused)]
      return {
        replay: () => void answers.push(adapter.answer(JSON.parse(JSON.stringify(paused)))),
        stop: () => run.close('cancelled'),
        idle: () => Promise.all(answers),
      }
    },
  })
}
