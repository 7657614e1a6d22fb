// An ACP agent with no model. Whatever it is told, it asks to edit a file and to run the tests.
// It only pretends: nothing on disk is touched. Two words in a prompt make it misbehave: it ends
// with a refusal for "refuse", and takes no notice of Stop for "stubborn".
import { Readable, Writable } from 'node:stream'
import * as acp from '@agentclientprotocol/sdk'

interface Step {
  call: Pick<acp.ToolCall, 'title' | 'kind' | 'content'>
  /** What its own Always allow covers. */
  always: string
  result: string
}

const text = (words: string): acp.ContentBlock => ({ type: 'text', text: words })
const source = (line: string): string => `export function total(items) {\n${line}\n}\n`

const STEPS: Step[] = [
  {
    call: {
      title: 'Count each item as often as it was ordered',
      kind: 'edit',
      content: [
        {
          type: 'diff',
          path: 'src/cart.js',
          oldText: source('  return sum(items.map((item) => item.price))'),
          newText: source('  return sum(items.map((item) => item.price * item.count))'),
        },
      ],
    },
    always: 'Allow all edits in this session',
    result: 'Changed 1 line.',
  },
  {
    call: { title: 'npm run lint\nnpm test', kind: 'execute' },
    always: 'Allow npm in this session',
    result: '12 tests passed.',
  },
]

const remembered = new Set<Step>()
let calls = 0
let runs = 0
let cancelled = false

function optionsFor({ always }: Step): acp.PermissionOption[] {
  return [
    { optionId: 'once', name: 'Allow', kind: 'allow_once' },
    { optionId: 'always', name: always, kind: 'allow_always' },
    { optionId: 'reject', name: 'Reject', kind: 'reject_once' },
  ]
}

acp
  .agent()
  .onRequest('initialize', () => ({ protocolVersion: 1 }))
  .onRequest('session/new', () => ({ sessionId: crypto.randomUUID() }))
  .onNotification('session/cancel', () => {
    cancelled = true
  })
  .onRequest('session/prompt', async ({ params: { sessionId, prompt }, client }) => {
    const asks = (word: string): boolean => JSON.stringify(prompt).toLowerCase().includes(word)
    if (asks('refuse')) return { stopReason: 'refusal' }
    const tell = (update: acp.SessionUpdate) =>
      client.notify('session/update', { sessionId, update })
    const say = (words: string) =>
      tell({ sessionUpdate: 'agent_message_chunk', content: text(words) })

    async function isAllowed(step: Step, toolCallId: string): Promise<boolean> {
      if (remembered.has(step)) return true
      const request: acp.RequestPermissionRequest = {
        sessionId,
        toolCall: { toolCallId },
        options: optionsFor(step),
      }
      const { outcome } = await client.request('session/request_permission', request)
      if (outcome.outcome !== 'selected' || cancelled) return false
      if (outcome.optionId === 'always') remembered.add(step)
      return outcome.optionId !== 'reject'
    }

    cancelled = false
    await say(
      'The total leaves out how many of each item there are. I will fix that, then test it.',
    )
    for (const step of STEPS) {
      const toolCallId = `call_${calls++}`
      await tell({ sessionUpdate: 'tool_call', toolCallId, status: 'pending', ...step.call })
      const allowed = await isAllowed(step, toolCallId)
      if (allowed) runs++
      const status = allowed ? 'completed' : 'failed'
      const content = allowed ? [{ type: 'content', content: text(step.result) } as const] : []
      await tell({ sessionUpdate: 'tool_call_update', toolCallId, status, content })
      if (cancelled && !asks('stubborn')) return { stopReason: 'cancelled' }
    }
    await say(`That is all. In this session I have run ${runs} of ${calls} calls.`)
    return { stopReason: 'end_turn' }
  })
  .connect(
    acp.ndJsonStream(
      Writable.toWeb(process.stdout),
      Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>,
    ),
  )
