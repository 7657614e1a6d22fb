import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { codexAdapter } from './index.ts'

// Codex is too large for `npm test`, so this stand-in sends its messages in their recorded order.
describeAdapter('codex', {
  batched: false,
  carried: false,
  start({ store, scope, session, steps, execute }) {
    const run = store.openRun({ scope, session })
    const codex = codexAdapter(run)
    const turn = { threadId: session, turnId: scope }
    const requests = []
    const tell = (method, params) => codex.notification({ method, params: { ...turn, ...params } })

    async function remove({ toolCallId, path }) {
      const item = { type: 'commandExecution', id: toolCallId, command: `rm ${path}` }
      const params = { ...turn, itemId: item.id, command: item.command }
      const request = {
        id: requests.length,
        method: 'item/commandExecution/requestApproval',
        params,
      }
      requests.push(request)
      tell('item/started', { item: { ...item, status: 'inProgress' } })
      const { decision } = await codex.request(request)
      tell('serverRequest/resolved', { requestId: request.id })
      const isAllowed = decision.startsWith('accept')
      if (isAllowed) execute(path)
      tell('item/completed', { item: { ...item, status: isAllowed ? 'completed' : 'declined' } })
    }

    const agent = (async () => {
      for (const step of steps) await Promise.all(step.map(remove))
    })()
    return {
      replay: () => requests.forEach((request) => void codex.request(structuredClone(request))),
      stop: () => run.close('cancelled'),
      idle: () => agent,
    }
  },
})
