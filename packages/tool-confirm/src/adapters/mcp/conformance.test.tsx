import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { connectMcp, GENERATIONS } from '../../../test/peers/mcp.ts'

for (const generation of GENERATIONS) {
  describeAdapter(`mcp (${generation})`, {
    batched: false,
    carried: false,
    async start({ store, scope, session, steps, execute }) {
      const run = store.openRun({ scope, session })
      const { adapter, requests, remove } = await connectMcp(generation, { run, execute })
      const agent = (async () => {
        for (const step of steps) await Promise.all(step.map(({ path }) => remove(path)))
      })()
      return {
        replay: () => requests.forEach((request) => void adapter.elicit(...request)),
        stop: () => run.close('cancelled'),
        idle: () => agent,
      }
    },
  })
}
