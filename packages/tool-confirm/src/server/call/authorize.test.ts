import { expect, test } from 'vitest'
import { ANA, LOG, LOG_CALL, setup, until } from '../../../test/server/harness.ts'
import type { CallOptions, GateOptions, Permit } from '../index.ts'

async function authorizing(options?: GateOptions) {
  const tools = setup(options)
  const { run, frames } = tools.open()
  const asked = run.authorize(LOG_CALL)
  const { approval_id: approvalId } = await until(() => frames[0])
  const key = { ...ANA, approvalId }
  return { ...tools, run, frames, key, asked }
}

test('a permit uses the allow up, and claims no outcome until it is told one', async () => {
  const { gate, frames, key, asked, trail } = await authorizing()
  await gate.resolve({ ...key, decision: 'allow' })
  const permit = (await asked) as Permit
  expect(permit).toMatchObject({ status: 'allowed', args: LOG, edited: false })
  expect(frames).toMatchObject([{ delegated: true }, { type: 'tool_decision' }])
  expect(await gate.getApproval(key)).toMatchObject({ outcome: 'started', delegated: true })

  await permit.finish({ status: 'failed', error: new Error('exit 1') })
  await permit.finish({ status: 'done', value: '' })
  await permit.withdraw('Too late')
  expect(frames.slice(2)).toMatchObject([{ status: 'failed', result: 'The tool failed.' }])
  expect((await trail()).slice(3)).toMatchObject([{ outcome: 'failed' }])
})

test("a permit carries the person's edit, and can be handed back", async () => {
  const { gate, frames, key, asked } = await authorizing({
    tools: { terminal: { validate: () => true } },
  })
  await gate.resolve({ ...key, decision: 'allow', editedArgs: {} })
  const permit = (await asked) as Permit
  expect([permit.args, permit.edited]).toEqual([{}, true])
  await permit.withdraw('The agent takes no empty input.')
  expect(frames.at(-1)).toMatchObject({ status: 'cancelled', withdrawn: true })
  expect(await gate.getApproval(key)).toMatchObject({ outcome: 'withdrawn' })
})

test('a denial gives no permit, and ends the card', async () => {
  const { gate, frames, key, asked } = await authorizing()
  await gate.resolve({ ...key, decision: 'deny', reason: 'Not now' })
  expect(await asked).toEqual({ status: 'denied', message: expect.stringContaining('Not now') })
  expect(frames.at(-1)).toMatchObject({ type: 'tool_end', status: 'denied' })
})

test('an open permit holds up neither the stream nor the gate', async () => {
  const { gate } = setup({ limits: { closeMs: Infinity } })
  const response = gate.stream({ ...ANA, confirm: false }, (run) => run.authorize(LOG_CALL))
  expect(await response.text()).toMatch(/tool_decision.*\n\ndata: \[DONE\]/)
  await gate.close()
})

async function flagged(flags: CallOptions, options?: GateOptions) {
  const tools = setup(options)
  const { run, frames } = tools.open()
  const result = run.guard('terminal', tools.execute)(LOG, flags)
  const start = await until(() => frames.find((frame) => frame.type === 'tool_start'))
  return { ...tools, run, start, result, key: { ...ANA, approvalId: start.approval_id } }
}

test("ask: 'always' is passed by no mode, review or rule, old or new", async () => {
  const lenient: GateOptions = {
    tools: { terminal: { mode: 'allow' } },
    review: () => ({ effect: 'allow' }),
  }
  expect((await flagged({ ask: 'always' }, lenient)).start.awaiting_confirmation).toBe(true)
  const { gate, open, run, start, key, ran } = await flagged({ ask: 'always' })
  expect(start.choices?.map(({ id }) => id)).toEqual(['allow_once', 'deny_once', 'deny_session'])
  await open().answered('allow_session')
  expect((await gate.getApproval(key))?.status).toBe('pending')
  expect((await run.request({ ...LOG_CALL, ask: 'always' })).status).toBe('pending')
  expect(ran).toHaveLength(1)
})

test('remember: false offers no remembering allow, and a rule still applies', async () => {
  const { gate, open, run, start, key } = await flagged({ remember: false, deliberate: true })
  expect([start.deliberate, (await gate.getApproval(key))?.deliberate]).toEqual([true, true])
  expect((await gate.resolve({ ...key, decision: 'allow_session' })).error).toContain('not offered')
  await open().answered('allow_session')
  expect((await run.request({ ...LOG_CALL, remember: false })).by).toBe('rule')
})

test("a call's own signal cancels that call, and the run goes on", async () => {
  const controller = new AbortController()
  const { gate, run, key, result, execute, ran } = await flagged({ signal: controller.signal })
  controller.abort()
  expect((await result).status).toBe('cancelled')
  expect(await gate.resolve({ ...key, decision: 'allow' })).toMatchObject({ resolved: false })
  const again = await run.guard('terminal', execute)(LOG, { signal: controller.signal })
  expect([again.status, run.signal.aborted, ran]).toEqual(['cancelled', false, []])
})
