import { describe, expect, it, vi } from 'vitest'
import { recordedCase } from '../../../test/peers/recordings.ts'
import { ANA, setup, until } from '../../../test/server/harness.ts'
import { canUseTool } from './index.ts'

const lineOf = (name, dir) =>
  recordedCase('claude-agent-sdk.jsonl', name).find((line) => line.dir === dir)

/** The message in which Claude gave the result of a recorded case. */
const resultOf = (name) => ({ type: 'user', message: { content: [lineOf(name, 'user').block] } })

function openClaude(gateOptions = {}, options = {}) {
  const { gate, open, trail } = setup({ tools: { Bash: { validate: () => true } }, ...gateOptions })
  const { run, frames } = open()
  const gated = canUseTool(run, options)
  const ofType = (wanted) => frames.filter(({ type }) => type === wanted)

  /** Calls as the real SDK did in a recorded case. */
  function call(name, flags = {}) {
    const { toolName, input, options: recorded } = lineOf(name, 'ask')
    return gated(toolName, input, { ...recorded, signal: new AbortController().signal, ...flags })
  }

  /** The same, and resolves once the card would be shown. */
  async function ask(name, flags?) {
    const before = ofType('tool_start').length
    const permission = call(name, flags)
    const start = await until(() => ofType('tool_start')[before])
    const key = { ...ANA, approvalId: start.approval_id }
    async function answer(decision, more = {}) {
      await gate.resolve({ ...key, decision, ...more })
      return permission
    }
    const choiceIds = start.choices?.map(({ id }) => id)
    return { start, permission, answer, choiceIds, state: () => gate.getApproval(key) }
  }

  const endings = () => ofType('tool_end').map(({ status }) => status)
  return { gate, run, gated, call, ask, trail, endings }
}

it("takes a tool's title from Claude, but not the model's description", async () => {
  const { ask } = openClaude()
  expect((await ask('allow')).start.declaration).toBeUndefined()
  const { start } = await ask('deny', { displayName: 'Run a command' })
  expect(start.declaration).toEqual({ title: 'Run a command' })
})

describe('an answer', () => {
  it.each([
    ['allow', 'allow_once', {}],
    ['edit', 'allow_once', { editedArgs: { command: 'touch after' } }],
  ])('is what the real SDK took for %s', async (name, decision, more) => {
    const { start, answer } = await openClaude().ask(name)
    expect(start.tool_call_id).toBe(lineOf(name, 'tool_use').block.id)
    expect(await answer(decision, more)).toEqual(lineOf(name, 'answer').result)
  })

  it.each([undefined, 'Not there, please.'])(
    'denies with a message, for the reason %j',
    async (reason) => {
      const permission = await (await openClaude().ask('deny')).answer('deny_once', { reason })
      const message = expect.stringContaining(reason ?? 'denied')
      expect(permission).toEqual({ behavior: 'deny', message })
    },
  )

  it.each([[{}], [null], [['touch b']]])('runs nothing for the edit %j', async (editedArgs) => {
    const { answer, state } = await openClaude().ask('empty-edit')
    expect(await answer('allow_once', { editedArgs })).toMatchObject({ behavior: 'deny' })
    expect((await state()).outcome).toBe('withdrawn')
  })

  it('is remembered by the gate, and passes on no suggestion', async () => {
    const { ask, call } = openClaude()
    expect(await (await ask('always')).answer('allow_session')).toEqual({ behavior: 'allow' })
    expect(await call('always')).toEqual({ behavior: 'allow' })
    expect((await ask('write')).start.awaiting_confirmation).toBe(true)
  })
})

describe('a flag', () => {
  it('takes Always allow away', async () => {
    const { choiceIds } = await openClaude().ask('allow', { suppressAlwaysAllowRule: true })
    expect(choiceIds.filter((id) => id.startsWith('allow'))).toEqual(['allow_once'])
  })

  it('takes the shortcut away', async () => {
    expect((await openClaude().ask('allow', { defaultToNo: true })).start.deliberate).toBe(true)
  })

  it.each([{ matchedAskRule: { source: 'user', toolName: 'Bash' } }, { autoModeUnchecked: true }])(
    '%j asks a person, past a rule, a mode and a review',
    async (flags) => {
      const remembered = openClaude()
      await (await remembered.ask('allow')).answer('allow_session')
      const byMode = openClaude({ tools: { Bash: { mode: 'allow' } } })
      const byReview = openClaude({ review: () => ({ effect: 'allow' }) })
      for (const { ask, call } of [remembered, byMode, byReview]) {
        expect(await call('allow')).toEqual({ behavior: 'allow' })
        const { start, choiceIds } = await ask('allow', flags)
        expect(start.awaiting_confirmation).toBe(true)
        expect(choiceIds).not.toContain('allow_session')
      }
    },
  )

  it('names the server, the sub-agent and the reason on the card', async () => {
    const flags = {
      mcpServer: { name: 'files', source: 'project' },
      description: 'It will write to your Downloads',
      agentID: 'a1',
      decisionReason: 'Outside the folder',
    }
    const { start } = await openClaude().ask('allow', flags)
    expect(start).toMatchObject({
      server: 'files',
      agent: 'a1',
      message: 'It will write to your Downloads\nOutside the folder',
      facts: { blockedPath: '/w/scratch/marker', serverSource: 'project' },
    })
  })
})

describe('the record', () => {
  it('claims no outcome until Claude gives one, and then that one', async () => {
    const { ask, gated, trail, endings } = openClaude()
    const { answer, state } = await ask('allow')
    await answer('allow_once')
    await gated.observe(resultOf('edit'))
    for (const other of [
      null,
      { type: 'assistant' },
      { type: 'user', message: { content: 'Hi' } },
    ]) {
      await gated.observe(other)
    }
    expect([(await state()).outcome, endings()]).toEqual(['started', []])
    expect((await trail()).map(({ type }) => type)).not.toContain('execution_finished')

    await gated.observe(resultOf('allow'))
    await gated.observe(resultOf('allow'))
    expect([(await state()).outcome, endings()]).toEqual(['done', ['done']])
  })

  it('says that a call failed', async () => {
    const { ask, gated, endings } = openClaude()
    await (await ask('bad-edit')).answer('allow_once', { editedArgs: { command: 5 } })
    await gated.observe(resultOf('bad-edit'))
    expect(endings()).toEqual(['failed'])
  })
})

describe('an ending', () => {
  it('by Stop interrupts the turn, and refuses what a rule would allow', async () => {
    const { gate, run, ask, call } = openClaude()
    await (await ask('always')).answer('allow_session')
    const { permission } = await ask('write')
    await gate.stop({ ...ANA, scope: run.scope })
    expect(await permission).toMatchObject({ behavior: 'deny', interrupt: true })
    expect(await call('always')).toMatchObject({ behavior: 'deny', interrupt: true })
  })

  it("by Claude's interrupt cancels that call alone", async () => {
    const { ask } = openClaude()
    const interrupt = new AbortController()
    const first = await ask('interrupt', { signal: interrupt.signal })
    interrupt.abort()
    expect(await first.permission).toEqual({ behavior: 'deny', message: expect.any(String) })
    expect((await first.state()).status).toBe('cancelled')
    expect(await (await ask('allow')).answer('allow_once')).toEqual({ behavior: 'allow' })
  })

  it('by the deadline denies, and the turn goes on', async () => {
    const permission = await openClaude({ timeoutMs: 1 }).call('allow')
    expect(permission).toEqual({ behavior: 'deny', message: expect.stringContaining('expired') })
  })
})

it('leaves a question to the host, or denies it, and makes no card', async () => {
  const answered = { behavior: 'allow', updatedInput: { answers: { 'Which?': 'A' } } }
  const other = vi.fn(async () => answered)
  const withHost = openClaude({}, { other })
  expect(await withHost.call('question')).toBe(answered)
  expect(other.mock.calls[0][1]).toEqual(lineOf('question', 'ask').input)
  const without = openClaude()
  expect(await without.call('question')).toMatchObject({ behavior: 'deny' })
  expect([await withHost.trail(), await without.trail()]).toEqual([[], []])
})

it('says so if it is passed to the SDK uncalled', () => {
  expect(() => canUseTool('Bash', {})).toThrow('canUseTool(run)')
})
