import { beforeAll, vi } from 'vitest'
import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { connectAgUi } from '../../../test/peers/ag-ui.ts'
import { agUiAdapter } from './index.ts'

// The client logs every run that fails.
beforeAll(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))

describeAdapter('ag-ui', {
  batched: true,
  carried: true,
  async start({ store, scope, session, steps, execute, carry }) {
    const run = store.openRun({ scope, session })
    const { agent } = connectAgUi({ steps, execute, carry })
    const adapter = agUiAdapter(run, { agent })
    await agent.runAgent()
    const answers = [adapter.answer()]
    return {
      async replay() {
        await agent.connectAgent()
        answers.push(adapter.answer())
      },
      stop: () => run.close('cancelled'),
      idle: () => Promise.all(answers),
    }
  },
})
