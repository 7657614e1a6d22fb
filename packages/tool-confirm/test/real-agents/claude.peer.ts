import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { canUseTool } from '../../src/server/claude/index.ts'
import { ANA, setup } from '../server/harness.ts'
import { claudeEnvironment, markersIn, MODULES, newFolder, until } from './programs.ts'
import { startModel } from './scripted-model.ts'

const { query } = await import(join(MODULES, '@anthropic-ai/claude-agent-sdk/sdk.mjs'))

const bash = (command) => ({ name: 'Bash', args: { command, description: 'Make a marker' } })

let model
beforeAll(async () => void (model = await startModel()))
afterAll(() => model.close())

/** Starts a query behind a gate, in which the model makes these calls. */
function startTurn(calls, { other, abortOnStop } = {}) {
  const { gate, open, trail } = setup({ tools: { Bash: { validate: () => true } } })
  const { run, frames } = open()
  const cwd = newFolder()
  const gated = canUseTool(run, { other })
  model.script(calls)
  const abortController = new AbortController()
  if (abortOnStop) run.signal.addEventListener('abort', () => abortController.abort())
  const env = claudeEnvironment(model.url)
  const options = { cwd, env, abortController, settingSources: [], permissionMode: 'default' }
  const messages = query({ prompt: 'Go', options: { ...options, canUseTool: gated } })
  const ofType = (wanted) => frames.filter(({ type }) => type === wanted)

  async function readToEnd() {
    for await (const message of messages) {
      await gated.observe(message)
      if (message.type === 'result') return message.subtype
    }
  }

  async function asked(index = 0) {
    const waiting = () => ofType('tool_start').filter((frame) => frame.awaiting_confirmation)
    await until(() => expect(waiting().length).toBeGreaterThan(index))
    return waiting()[index]
  }

  async function answer(index, decision, more = {}) {
    const approvalId = (await asked(index)).approval_id
    expect(await gate.resolve({ ...ANA, approvalId, decision, ...more })).toMatchObject({
      resolved: true,
    })
  }

  return {
    cwd,
    asked,
    answer,
    trail,
    ended: readToEnd(),
    stop: () => gate.stop({ ...ANA, scope: run.scope }),
    interrupt: () => messages.interrupt(),
    endings: () => ofType('tool_end').map(({ status }) => status),
    markers: () => markersIn(cwd),
  }
}

it('runs a command once allowed, and audits what Claude says became of it', async () => {
  const turn = startTurn([bash('touch marker')])
  expect((await turn.asked()).arguments.command).toBe('touch marker')
  expect((await turn.asked()).facts).toEqual({ blockedPath: join(turn.cwd, 'marker') })
  expect(turn.markers()).toEqual([])
  await turn.answer(0, 'allow_once')
  expect(await turn.ended).toBe('success')
  expect([turn.markers(), turn.endings()]).toEqual([['marker'], ['done']])
  expect((await turn.trail()).at(-1)).toMatchObject({ type: 'execution_finished', outcome: 'done' })
})

it('does not run a denied command, and tells the model why', async () => {
  const turn = startTurn([bash('touch marker')])
  await turn.answer(0, 'deny_once', { reason: 'Not in this folder.' })
  expect(await turn.ended).toBe('success')
  expect([turn.markers(), turn.endings()]).toEqual([[], ['denied']])
  expect(model.requests().at(-1)).toContain('Not in this folder.')
})

it('runs the edit, and nothing for an edit to {}', async () => {
  const turn = startTurn([bash('touch before'), bash('touch original')])
  await turn.answer(0, 'allow_once', { editedArgs: { command: 'touch after' } })
  await turn.answer(1, 'allow_once', { editedArgs: {} })
  await turn.ended
  expect(turn.markers()).toEqual(['after'])
})

it("remembers Always allow in the gate, and widens nothing of Claude's", async () => {
  const write = { name: 'Write', args: { file_path: 'written', content: 'hi' } }
  const turn = startTurn([bash('mktemp a.XXX'), bash('mktemp a.XXX'), bash('touch other'), write])
  await turn.answer(0, 'allow_session')
  await turn.answer(1, 'deny_once')
  await turn.answer(2, 'deny_once')
  await turn.ended
  expect(turn.endings()).toEqual(['done', 'done', 'denied', 'denied'])
  expect(readdirSync(turn.cwd).map((name) => name.slice(0, 2))).toEqual(['a.', 'a.'])
})

it('ends the turn on Stop, and runs nothing', async () => {
  const turn = startTurn([bash('touch a'), bash('touch b')])
  await turn.asked()
  await turn.stop()
  expect(await turn.ended).toBe('error_during_execution')
  expect([turn.markers(), turn.endings()]).toEqual([[], ['cancelled']])
  expect(model.requests()).toHaveLength(1)
})

it('ends a turn that is not asking, through the abortController of the guide', async () => {
  const turn = startTurn([bash('touch a && sleep 20'), bash('touch b')], { abortOnStop: true })
  await turn.answer(0, 'allow_once')
  await until(() => expect(turn.markers()).toEqual(['a']))
  await Promise.all([expect(turn.ended).rejects.toThrow(/abort/i), turn.stop()])
  expect(turn.markers()).toEqual(['a'])
  expect(turn.endings()).not.toContain('done')
})

it("cancels the card on Claude's own interrupt", async () => {
  const turn = startTurn([bash('touch marker')])
  await turn.asked()
  await turn.interrupt()
  await turn.ended
  await until(() => expect(turn.endings()).toEqual(['cancelled']))
  expect(turn.markers()).toEqual([])
})

it('leaves a question to the host', async () => {
  const options = ['Tea', 'Coffee'].map((label) => ({ label, description: label }))
  const questions = [{ question: 'Which?', header: 'Pick', multiSelect: false, options }]
  const other = async (_name, input) => ({
    behavior: 'allow',
    updatedInput: { ...input, answers: { 'Which?': 'Cocoa' } },
  })
  const turn = startTurn([{ name: 'AskUserQuestion', args: { questions } }], { other })
  await turn.ended
  expect(await turn.trail()).toEqual([])
  expect(model.requests().at(-1)).toContain('Cocoa')
})
