import { simulateReadableStream } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'
import { z } from 'zod'

export const inputSchema = z.object({ path: z.string() })

const TEXT = [
  { type: 'text-start', id: 'text' },
  { type: 'text-delta', id: 'text', delta: 'Finished.' },
  { type: 'text-end', id: 'text' },
]

/** In the first turn, it calls `remove` on each of `paths`, a step for each. Then it only talks. */
export function scriptedModel(paths) {
  return new MockLanguageModelV4({
    async doStream({ prompt }) {
      const count = (role) => prompt.filter((message) => message.role === role).length
      const step = count('assistant')
      const path = count('user') === 1 && paths[step]
      const call = { type: 'tool-call', toolCallId: `call_${step}`, toolName: 'remove' }
      const chunks = [
        ...(path ? [{ ...call, input: JSON.stringify({ path }) }] : TEXT),
        {
          type: 'finish',
          finishReason: { unified: path ? 'tool-calls' : 'stop' },
          usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
        },
      ]
      return { stream: simulateReadableStream({ chunks }) }
    },
  })
}
