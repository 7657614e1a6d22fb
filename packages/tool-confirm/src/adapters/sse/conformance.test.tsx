import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { createGate } from '../../server/index.ts'
import { sseAdapter } from './index.ts'

describeAdapter('sse', {
  batched: false,
  carried: true,
  start({ store, scope, session, steps, execute, carry }) {
    const gate = createGate()
    const handle = gate.handler({ authenticate: () => 'user' })
    const fetch = (url, init) => carry(() => handle(new Request(url, init)))
    const run = store.openRun({ scope, session })
    const adapter = sseAdapter(run, { confirmUrl: 'http://127.0.0.1/tool-confirm', fetch })
    const frames = []
    // Only starts get through, so that the replies alone must keep the card truthful.
    const emit = (frame) => {
      if (frame.type !== 'tool_start') return
      frames.push(frame)
      adapter.push(JSON.stringify(frame))
    }
    const remove = gate
      .openRun({ user: 'user', session, emit })
      .guard('remove', ({ path }) => execute(path))
    const agent = (async () => {
      for (const step of steps)
        await Promise.all(step.map(({ path, toolCallId }) => remove({ path }, { toolCallId })))
    })()
    return {
      replay: () => frames.forEach(adapter.push),
      stop: () => run.close('cancelled'),
      idle: () => agent,
    }
  },
})
