import './programs.ts'
import { experimental_codeModeTool as codeModeTool } from '@ai-sdk/code-mode'
import { Chat } from '@ai-sdk/react'
import { expect, it } from 'vitest'
import { createGate } from '../../src/server/index.ts'
import { createBackend, scriptedModel } from '../ai-sdk-backend.ts'

const js = "return await tools.remove({ path: 'a.txt' })"

async function start(modes, options = {}, { script = js, execute } = {}) {
  const gate = createGate({ tools: modes })
  const backend = createBackend({
    gate,
    execute,
    model: scriptedModel([[{ toolCallId: 'call_0', toolName: 'code', input: { js: script } }]]),
    tools: { code: codeModeTool() },
    options: { experimental_toolCallers: { remove: ['code'] }, ...options },
  })
  const chat = new Chat({ id: 'chat', transport: backend.transport })
  await chat.sendMessage({ text: 'go' })

  async function answer(approved) {
    const { approval } = chat.lastMessage.parts.find(({ toolCallId }) => toolCallId)
    await chat.addToolApprovalResponse({ id: approval.id, approved })
    await chat.sendMessage()
    expect(chat.lastMessage.parts.at(-1).text).toBe('Finished.')
  }
  return {
    backend,
    chat,
    answer,
    waiting: () => gate.listWaiting({ user: 'user', session: 'chat' }),
  }
}

const ALLOW = { mode: 'allow' }

it.each([true, false])('runs a script only once it is allowed: %s', async (approved) => {
  const { backend, answer } = await start({ remove: ALLOW })
  expect(backend.executed).toEqual([])
  await answer(approved)
  expect(backend.executed).toEqual(approved ? ['a.txt'] : [])
  expect(backend.lastPrompt().includes('Removed a.txt')).toBe(approved)
})

it('runs a script that needs no answer at once', async () => {
  const { backend } = await start({ code: ALLOW, remove: ALLOW })
  expect(backend.executed).toEqual(['a.txt'])
})

it("refuses a script's call that needs an answer, and leaves nothing waiting", async () => {
  const { backend, waiting } = await start({ code: ALLOW })
  expect(backend.executed).toEqual([])
  expect(await waiting()).toEqual([])
  expect(backend.lastPrompt()).toContain('error-text')
})

it.each([
  ['lets through', js],
  ['returns', `try { ${js} } catch (error) { return [String(error), error.cause, { ...error }] }`],
])("keeps a tool's error that a script %s off the page", async (_name, script) => {
  const execute = () => Promise.reject(new Error('postgres://app:hunter2@db'))
  const { backend, chat, answer } = await start({ remove: ALLOW }, {}, { script, execute })
  await answer(true)
  expect(backend.executed).toEqual(['a.txt'])
  expect(JSON.stringify(chat.messages)).not.toContain('hunter2')
})

it.each([
  ['prepareStep', { prepareStep: () => ({ activeTools: ['code'] }) }],
  ['toolApproval', { toolApproval: { remove: 'denied' } }],
])('keeps an allowed script from a tool that %s withholds', async (_name, options) => {
  const { backend, answer } = await start({ remove: ALLOW }, options)
  await answer(true)
  expect(backend.executed).toEqual([])
})
