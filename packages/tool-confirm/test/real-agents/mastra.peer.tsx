// @vitest-environment jsdom
import '../setup-dom.ts'
import './programs.ts'
import { handleChatStream } from '@mastra/ai-sdk'
import { Mastra } from '@mastra/core'
import { Agent } from '@mastra/core/agent'
import { InMemoryStore } from '@mastra/core/storage'
import { createTool } from '@mastra/core/tools'
import { act } from '@testing-library/react'
import { createUIMessageStreamResponse, DefaultChatTransport } from 'ai'
import { expect, it, vi } from 'vitest'
import { call, inputSchema, scriptedModel } from '../ai-sdk-backend.ts'
import { expectClaim, waitingTab } from '../ai-sdk-chat.tsx'

vi.hoisted(() => (process.env.MASTRA_TELEMETRY_DISABLED = '1'))

/** A tab on an agent whose model makes two calls at once, of two tools that need approval. */
async function start() {
  const executed = []
  const execute = async ({ path }) => (executed.push(path), `Removed ${path}`)
  const toolOf = (id) =>
    createTool({ id, description: id, inputSchema, execute, requireApproval: true })
  const model = scriptedModel([[call('a.txt'), call('b.txt', 'call_1', 'shred')]])
  const tools = { remove: toolOf('remove'), shred: toolOf('shred') }
  const agent = new Agent({ id: 'agent', name: 'Agent', instructions: 'Tidy up.', model, tools })
  const mastra = new Mastra({ agents: { agent }, storage: new InMemoryStore(), logger: false })
  async function fetch(_url, { body }) {
    const params = JSON.parse(body)
    const stream = await handleChatStream({ mastra, agentId: 'agent', params, version: 'v7' })
    return createUIMessageStreamResponse({ stream })
  }
  return {
    executed,
    model,
    tab: await waitingTab({ transport: new DefaultChatTransport({ fetch }) }),
  }
}

it.each([
  ['allow_once', 'allow_once', ['a.txt', 'b.txt']],
  ['deny_once', 'allow_once', ['b.txt']],
  ['allow_once', 'deny_once', ['a.txt']],
])('asks about two calls in turn: %s, then %s', async (first, second, ran) => {
  const { executed, model, tab } = await start()
  await tab.click('a.txt', first)
  await tab.expectStatus('b.txt', 'pending')
  expect(executed).not.toContain('b.txt')
  await tab.click('b.txt', second)
  await tab.expectFinished()
  for (const path of ['a.txt', 'b.txt'])
    await expectClaim(tab, ran.includes(path) ? 'done' : 'not-run', path)
  expect(executed).toEqual(ran)
  expect(model.doStreamCalls).toHaveLength(2)
})

it('runs neither call after Stop and a new message', async () => {
  const { executed, tab } = await start()
  await act(() => tab.chat.stop())
  await tab.say('never mind')
  await tab.expectFinished()
  expect(executed).toEqual([])
})
