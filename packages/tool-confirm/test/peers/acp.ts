import * as v1 from '@agentclientprotocol/sdk'
import * as v2 from '@agentclientprotocol/sdk/experimental/v2'
import { acpAdapter } from '../../src/adapters/acp/index.ts'
import { openBench } from './bench.ts'
import { recordedCase, replay } from './recordings.ts'

export const OPTIONS = [
  { optionId: 'o1', name: 'Allow', kind: 'allow_once' },
  { optionId: 'o2', name: 'Always allow', kind: 'allow_always' },
  { optionId: 'o3', name: 'Reject', kind: 'reject_once' },
  { optionId: 'o4', name: 'Always reject', kind: 'reject_always' },
]

const sessionId = 's1'

/** A real agent and client, in process. The agent's `remove` asks first, and runs on an allow. */
export async function connectAcp(version, { run, execute }) {
  const sdk = version === 1 ? v1 : v2
  const adapter = acpAdapter(run)
  const replies = []
  const seen = []
  const handshake = { protocolVersion: version, info: { name: 'scripted', version: '1' } }
  const { promise: connected, resolve } = Promise.withResolvers()

  const agent = sdk
    .agent()
    .onConnect(resolve)
    .onRequest('initialize', () => handshake)
    .onNotification('session/cancel', () => {})
  const connection = sdk
    .client()
    .onNotification('session/update', ({ params }) => {
      seen.push(() => adapter.sessionUpdate(params))
      adapter.sessionUpdate(params)
    })
    .onRequest('session/request_permission', ({ params, signal }) => {
      seen.push(() => void adapter.requestPermission(params, { signal }))
      return adapter.requestPermission(params, { signal })
    })
    .connect(agent)
  await connection.agent.request('initialize', handshake)
  const { client } = await connected
  const tell = (update) => client.notify('session/update', { sessionId, update })

  async function remove({ path, toolCallId, shown: own, chunks = [] }, requestOptions?) {
    const sessionUpdate = version === 1 ? 'tool_call' : 'tool_call_update'
    const shown = { name: 'rm', title: 'Remove a file', rawInput: { path }, ...own }
    await tell({ sessionUpdate, toolCallId, status: 'pending', ...shown })
    for (const content of chunks) {
      await tell({ sessionUpdate: 'tool_call_content_chunk', toolCallId, content })
    }
    const toolCall = { toolCallId }
    const about =
      version === 1 ? { toolCall } : { title: 'Go on?', subject: { type: 'tool_call', toolCall } }
    const params = { sessionId, options: OPTIONS, ...about }
    const { outcome } = await client.request('session/request_permission', params, requestOptions)
    replies.push(outcome)
    const allowed = ['o1', 'o2'].includes(outcome.optionId)
    if (allowed) execute(path)
    const status = allowed ? 'completed' : 'failed'
    await tell({ sessionUpdate: 'tool_call_update', toolCallId, status })
  }

  return {
    replies,
    remove,
    tell,
    replay: () => seen.forEach((again) => again()),
    cancel: () => connection.agent.notify('session/cancel', { sessionId }),
    close: () => connection.close(),
  }
}

/** Replays a case of a real agent. The person presses these choices in turn, or `stop`. */
export async function replayAcp(agent, name, ...presses) {
  const bench = openBench()
  const adapter = acpAdapter(bench.run)
  const played = await replay(recordedCase(`acp-${agent}.jsonl`, name), {
    notification: ({ params }) => adapter.sessionUpdate(params),
    request: ({ params }) => adapter.requestPermission(params),
    act: (index) =>
      presses[index] === 'stop'
        ? bench.run.close('cancelled')
        : bench.decide(index, presses[index]),
  })
  return { ...bench, ...played, approval: bench.store.list()[0] }
}
