import { expect, test } from 'vitest'
import { ANA, LOG, LOG_CALL, setup } from '../../test/server/harness.ts'
import type { GateOptions } from './index.ts'

const EDIT = { command: 'git log -1' }
const editable = (validate: (args: unknown) => unknown = () => true) => ({
  tools: { terminal: { validate } },
})

test('edited arguments are what runs and what is recorded', async () => {
  const { open, ran, trail } = setup(editable())
  const { call, frames } = open()
  const { start, answer, result } = await call()
  expect(start.accepts).toEqual({ reason: true, editedArgs: true })
  await answer('allow', { editedArgs: EDIT })
  await result
  expect(ran).toEqual([EDIT])
  expect(frames[1]).toMatchObject({ edited_args: EDIT })
  const [requested, ...rest] = await trail()
  const digest = (await call(EDIT)).start.args_digest
  expect(requested?.argsDigest).toBe(start.args_digest)
  expect(rest).toMatchObject([{ edited: true }, {}, {}].map((e) => ({ ...e, argsDigest: digest })))
})

test('consume runs the edit, though the host holds the first arguments', async () => {
  const { gate, execute, ran } = setup(editable())
  const { approvalId } = await gate.openRun(ANA).request(LOG_CALL)
  await gate.resolve({ ...ANA, approvalId, decision: 'allow', editedArgs: EDIT })
  await gate.openRun(ANA).consume({ approvalId, ...LOG_CALL }, execute)
  expect(ran).toEqual([EDIT])
})

test.each<[GateOptions, RegExp]>([
  [{}, /no validate function/],
  [editable(() => false), /not valid/],
  [editable(() => 'No flags'), /No flags/],
  [editable(() => ({ success: false })), /not valid/],
  [editable(() => Promise.reject(new Error('No flags'))), /No flags/],
  [{ ...editable(), review: (call) => (call.edited ? { effect: 'deny' } : undefined) }, /denied/],
  [
    { ...editable(), review: (call) => (call.edited && JSON.parse('{')) || undefined },
    /review failed/,
  ],
  [{ ...editable(), limits: { argsBytes: 22 } }, /limits\.argsBytes/],
])('a refused edit leaves the request intact (%#)', async (options, error) => {
  const { open, ran } = setup(options)
  const { answer, result } = await open().call()
  expect((await answer('allow', { editedArgs: EDIT })).error).toMatch(error)
  await answer('allow', { editedArgs: { ...LOG } })
  await result
  expect(ran).toEqual([LOG])
})

test('an edit cannot save a rule other than the one that was offered', async () => {
  const { gate, open } = setup(editable())
  const { answer } = await open().call()
  const wider = await answer('allow_always', { editedArgs: { command: 'git push' } })
  expect(wider.error).toContain('allow_once')
  await answer('allow_always', { editedArgs: EDIT })
  expect(await gate.listRules(ANA)).toMatchObject([{ covers: 'git log …' }])
})
