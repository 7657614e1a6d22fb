import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import {
  convertToModelMessages,
  stepCountIs,
  streamText,
  tool,
  type ToolSet,
  type UIMessage,
} from 'ai'
import { createGate } from 'tool-confirm/server'
import { withGate } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'
import { mockModel } from './mock-model.ts'

const gate = createGate({ tools: { list_runs: { mode: 'allow' }, deploy: { mode: 'always-ask' } } })

/** What each chat's tools have done. Nothing outside this list is touched. */
const logs = new Map<string, string[]>()

function toolsFor(log: string[]): ToolSet {
  const note = (line: string): string => `${line} (run ${log.push(line)})`
  return {
    list_runs: tool({ inputSchema: z.object({}), execute: () => log.join('; ') || 'Nothing yet' }),
    terminal: tool({
      inputSchema: z.object({ command: z.string() }),
      execute: ({ command }) => note(`Ran ${command}`),
    }),
    deploy: tool({
      inputSchema: z.object({ target: z.string() }),
      execute: ({ target }) => note(`Deployed to ${target}`),
    }),
  }
}

/** `POST /api/chat`: one request of an AI SDK chat, behind the gate. */
export async function chatRoute(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { id, messages } = (await json(request)) as { id: string; messages: UIMessage[] }
  const log = logs.get(id) ?? []
  logs.set(id, log)
  // A real app takes the user from its own sign-in.
  const who = { user: 'local', session: id }
  const options = await withGate(gate, who, {
    model: mockModel(),
    tools: toolsFor(log),
    messages: await convertToModelMessages(messages),
    stopWhen: stepCountIs(5),
  })
  await streamText(options).pipeUIMessageStreamToResponse(response)
}
