import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { connectAcp } from '../../../test/peers/acp.ts'

for (const version of [1, 2]) {
  describeAdapter(`acp (version ${version})`, {
    batched: false,
    carried: false,
    async start({ store, scope, session, steps, execute }) {
      const run = store.openRun({ scope, session })
      const { remove, replay } = await connectAcp(version, { run, execute })
      const agent = (async () => {
        for (const step of steps) await Promise.all(step.map((call) => remove(call)))
      })()
      return { replay, stop: () => run.close('cancelled'), idle: () => agent }
    },
  })
}
