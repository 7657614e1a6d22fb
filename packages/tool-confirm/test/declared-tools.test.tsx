import { join } from 'node:path'
import { createMCPClient } from '@ai-sdk/mcp'
import { Experimental_StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio'
import { act, waitFor } from '@testing-library/react'
import { tool } from 'ai'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { z } from 'zod'
import { createConfirmationStore } from '../src/index.ts'
import { createGate } from '../src/server/index.ts'
import { call, createBackend } from './ai-sdk-backend.ts'
import { expectIdle, openTab, waitingTab } from './ai-sdk-chat.tsx'

let client, tools, listed

beforeAll(async () => {
  const args = [join(import.meta.dirname, 'peers/desk-server.ts')]
  const transport = new Experimental_StdioMCPTransport({ command: process.execPath, args })
  client = await createMCPClient({ transport })
  tools = await client.tools()
  listed = Object.fromEntries((await client.listTools()).tools.map((one) => [one.name, one]))
})
afterAll(() => client.close())
beforeEach(() => takeRuns())

async function takeRuns() {
  const { content } = await client.callTool({ name: 'take_runs', arguments: {} })
  return JSON.parse(content[0].text)
}

/** One call in each step, from lines such as `orders a.txt`. */
const stepsOf = (lines) =>
  lines.map((line, n) => [call(line.split(' ')[1], `call_${n}`, line.split(' ')[0])])

const approvalOf = (tab, path = 'a.txt') =>
  tab.chat.store.list().findLast(({ args }) => args.path === path)

async function edit(tab, editedArgs) {
  const { scope, approvalId } = approvalOf(tab)
  let isAnswered = false
  await act(async () => {
    const answering = tab.chat.store.decide({ scope, approvalId }, 'allow_once', { editedArgs })
    void answering.then(() => (isAnswered = true))
  })
  await waitFor(() => expect(isAnswered).toBe(true))
  await expectIdle(tab)
}

describe.each(['behind the gate', 'with no gate'])("a real MCP server's tools, %s", (where) => {
  function open(lines, settings = {}) {
    const gate = where === 'behind the gate' ? createGate(settings) : undefined
    const options = gate ? {} : { toolApproval: () => 'user-approval' }
    const backend = createBackend({ gate, tools, options, steps: stepsOf(lines) })
    const store = createConfirmationStore(gate ? {} : settings)
    return { backend, tab: openTab(backend, { store }) }
  }

  async function afterAlwaysAllow(lines, settings?) {
    const { tab } = open(lines, settings)
    await tab.say('go')
    await tab.click('a.txt', 'allow_session')
    await tab.expectStatus('z.txt', 'pending')
    return takeRuns()
  }

  it('a hint that was found frees its own tool, and no other', async () => {
    const lines = ['customer a.txt', 'customer b.txt', 'orders z.txt']
    expect(await afterAlwaysAllow(lines)).toEqual(lines.slice(0, 2))
  })

  it.each(['get_ticket', 'get_rid'])('a hint keeps %s from passing as a read', async (name) => {
    expect(await afterAlwaysAllow([`${name} a.txt`, `${name} z.txt`])).toEqual([`${name} a.txt`])
  })

  it('one answer covers the reads that the host declares', async () => {
    const lines = ['customer a.txt', 'orders b.txt', 'customer c.txt', 'get_ticket z.txt']
    expect(await afterAlwaysAllow(lines, { declare: listed })).toEqual(lines.slice(0, 3))
  })

  it("reads: 'allow' trusts the host, and not the server", async () => {
    const declare = { customer: listed.customer }
    const { tab } = open(['customer a.txt', 'orders z.txt'], { declare, reads: 'allow' })
    await tab.say('go')
    await tab.expectStatus('z.txt', 'pending')
    expect(await takeRuns()).toEqual(['customer a.txt'])
  })

  it('the card has the title and the warning, also after a reload', async () => {
    const { backend, tab } = open(['get_rid a.txt'])
    await tab.say('go')
    await tab.expectStatus('a.txt', 'pending')
    const reloaded = openTab(backend, { messages: tab.stored() })
    await reloaded.expectStatus('a.txt', 'pending')
    const declaration = { title: 'Shred a file', annotations: { destructiveHint: true } }
    for (const one of [tab, reloaded]) expect(approvalOf(one)).toMatchObject({ declaration })
  })
})

describe('withGate', () => {
  it("checks an edit by the server's schema, and stores little of the tool", async () => {
    const gate = createGate({ editable: true })
    const tab = await waitingTab(createBackend({ gate, tools, steps: stepsOf(['get_rid a.txt']) }))
    expect(approvalOf(tab).declaration.inputSchema.properties.path.title).toBe('Record')
    expect(JSON.stringify(tab.stored()).length).toBeLessThan(3000)
    await edit(tab, { path: 'a much longer name' })
    await tab.expectStatus('a.txt', 'pending')
    expect(approvalOf(tab).errorWhy).toEqual({
      code: 'This is too long.',
      values: { field: 'path' },
    })
    await edit(tab, { path: 'b.txt' })
    await tab.expectFinished()
    expect(await takeRuns()).toEqual(['get_rid b.txt'])
    expect(JSON.stringify(tab.stored())).not.toContain('More words')
  })

  it('believes no declaration in a posted history', async () => {
    const gate = createGate({ reads: 'allow' })
    const backend = createBackend({
      gate,
      tools,
      steps: stepsOf(['get_rid a.txt', 'get_rid z.txt']),
    })
    const honest = JSON.stringify((await waitingTab(backend)).stored())
    const messages = JSON.parse(honest.replaceAll('"destructiveHint"', '"readOnlyHint"'))
    const tab = openTab(backend, { messages })
    await tab.click('a.txt', 'allow_session')
    await tab.expectStatus('z.txt', 'pending')
    expect(await takeRuns()).toEqual(['get_rid a.txt'])
  })

  it.each([
    [
      { path: 'root', copies: 1 },
      { field: 'path', detail: 'Not that one' },
    ],
    [{ path: 'b.txt' }, { field: 'copies' }],
  ])("refuses %j by what only the tool's own schema knows", async (editedArgs, values) => {
    const ran = []
    const inputSchema = z.object({
      path: z.string().refine((path) => path !== 'root', 'Not that one'),
      copies: z.number().default(1),
    })
    const remove = tool({ inputSchema, execute: (args) => ran.push(args) })
    const gate = createGate({ editable: true })
    const tab = await waitingTab(createBackend({ gate, tools: { remove } }))
    await edit(tab, editedArgs)
    await tab.expectStatus('a.txt', 'pending')
    expect([approvalOf(tab).errorWhy.values, ran]).toEqual([values, []])
    await edit(tab, { path: 'b.txt', copies: 2 })
    await tab.expectFinished()
    expect(ran).toEqual([{ path: 'b.txt', copies: 2 }])
  })
})

it("a hook's own store takes declare", async () => {
  const backend = createBackend()
  const settings = { store: undefined, declare: { remove: { title: 'Tidy up' } } }
  expect(approvalOf(await waitingTab(backend, { settings })).declaration.title).toBe('Tidy up')
})

it("a hook's own store takes reads", async () => {
  const options = { toolApproval: () => 'user-approval' }
  const steps = stepsOf(['customer a.txt', 'get_ticket z.txt'])
  const settings = { store: undefined, declare: listed, reads: 'allow' }
  const tab = openTab(createBackend({ tools, options, steps }), { settings })
  await tab.say('go')
  await tab.expectStatus('z.txt', 'pending')
  expect(await takeRuns()).toEqual(['customer a.txt'])
})
