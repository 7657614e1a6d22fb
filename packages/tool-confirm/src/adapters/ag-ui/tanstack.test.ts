import { HttpAgent } from '@ag-ui/client'
import {
  chat,
  chatParamsFromRequestBody,
  toolDefinition,
  toServerSentEventsResponse,
} from '@tanstack/ai'
import { fakeText } from '@tanstack/ai/testing'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { faultyLine, openBench } from '../../../test/peers/bench.ts'
import { claimOf } from '../../core/index.ts'
import { agUiAdapter } from './index.ts'

/** TanStack AI's own server side, with a scripted model, behind the AG-UI client. */
async function start(steps, options = () => ({})) {
  const bench = openBench()
  const line = faultyLine()
  const inputSchema = z.object({ path: z.string() })
  const rm = toolDefinition({
    name: 'rm',
    description: 'Removes',
    inputSchema,
    needsApproval: true,
  }).server(({ path }) => {
    bench.execute(path)
    if (path === 'locked') throw new Error('It is locked')
    return 'Removed.'
  })
  const adapter = fakeText()
  const toCall = (path) => ({ id: `call_${path}`, name: 'rm', input: { path } })
  const done = { text: 'Done.' }
  adapter.setResponses([...steps.map((paths) => ({ toolCalls: paths.map(toCall) })), done, done])

  async function serve(body) {
    const { messages, threadId, runId, parentRunId, resume } = await chatParamsFromRequestBody(
      JSON.parse(body),
    )
    const stream = chat({
      adapter,
      tools: [rm],
      messages,
      threadId,
      runId,
      parentRunId,
      resume,
      debug: false,
    })
    const response = toServerSentEventsResponse(stream)
    return new Response(await response.text(), response)
  }

  const fetch = (_url, { body }) => line.carry(() => serve(body))
  const agent = new HttpAgent({ url: 'http://127.0.0.1', fetch })
  agent.addMessage({ id: 'question', role: 'user', content: 'Tidy up' })
  await agent.runAgent()
  const claims = () => bench.store.list().map(claimOf)
  return {
    ...bench,
    ...line,
    agent,
    claims,
    done: agUiAdapter(bench.run, { agent, ...options(agent) }).answer(),
  }
}

it('gets a card for each call, and a resume that it accepts', async () => {
  const { agent, asked, decide, done, claims, executed } = await start([['a', 'b'], ['c']])
  const accepts = { editedArgs: true, reason: false }
  expect(await asked()).toMatchObject({
    toolName: 'rm',
    args: { path: 'a' },
    toolCallId: 'call_a',
    accepts,
    facts: undefined,
    declaration: { inputSchema: { required: ['path'] } },
  })
  await decide(0, 'allow_once')
  await decide(1, 'deny_once', { reason: 'Its schema takes no reason' })
  await Promise.all([decide(2, 'allow_once', { editedArgs: { path: 'd' } }), done])
  expect([claims(), executed]).toEqual([
    ['done', 'not-run', 'done'],
    ['a', 'd'],
  ])
  expect(agent.messages.at(-1).content).toBe('Done.')
})

it("is resumed through the host's own function too", async () => {
  const options = (agent) => ({ resume: (resume) => agent.runAgent({ resume }) })
  const { decide, done, executed } = await start([['a']], options)
  await Promise.all([decide(0, 'allow_once'), done])
  expect(executed).toEqual(['a'])
})

it('takes Stop', async () => {
  const { run, agent, done, claims, executed } = await start([['a']])
  run.close('cancelled')
  await done
  expect([claims(), executed, agent.pendingInterrupts]).toEqual([['not-run'], [], []])
})

it('does not get "done" for a tool that threw', async () => {
  const { decide, done, claims, executed } = await start([['locked']])
  await Promise.all([decide(0, 'allow_once'), done])
  expect([claims(), executed]).toEqual([['allowed'], ['locked']])
})

it('gets no second answer after a lost allow, for which it would run the tool again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const { store, run, agent, loseReply, decide, done, claims, executed } = await start([['a']])
  loseReply()
  await Promise.all([decide(0, 'allow_once'), expect(done).rejects.toThrow(Error)])
  await store.decide(store.list()[0], 'allow_once')
  await store.retry(store.list()[0])
  await agUiAdapter(run, { agent }).answer()
  expect([claims(), executed, agent.pendingInterrupts]).toEqual([['may-have-run'], ['a'], []])
})

it('shows the edit that a lost allow carried, which is what may have run', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const { asked, loseReply, decide, done, executed } = await start([['a']])
  const editedArgs = { path: 'b' }
  loseReply()
  await Promise.all([decide(0, 'allow_once', { editedArgs }), expect(done).rejects.toThrow(Error)])
  expect([await asked(), executed]).toMatchObject([{ status: 'unknown', editedArgs }, ['b']])
})
