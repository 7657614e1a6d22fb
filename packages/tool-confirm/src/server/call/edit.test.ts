import * as v from 'valibot'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { ANA, LOG, LOG_CALL, setup } from '../../../test/server/harness.ts'
import { decisionSchema, outcomeFromDecision } from '../../client/schemas.ts'
import type { GateOptions, ToolPolicy } from '../index.ts'

const EDIT = { command: 'git log -1' }
const noFlags = z.object({ command: z.string().regex(/^[^-]*$/, 'No flags') })
const editable = (validate: ToolPolicy['validate'] = () => true) => ({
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
  [editable(() => false), /refused them/],
  [editable(() => 'No flags'), /No flags/],
  [editable(() => ({ success: false })), /refused them/],
  [editable(() => ({ issues: [{ message: 'No flags', path: ['command'] }] })), /command: No flags/],
  [editable(async () => ({ issues: ['No flags'] })), /No flags/],
  [editable(() => Object.assign(['x'], { issues: [{ message: 'No flags' }] })), /No flags/],
  [editable((args) => noFlags['~standard'].validate(args)), /command: No flags/],
  [editable(noFlags), /command: No flags/],
  [editable(v.object({ command: v.pipe(v.string(), v.excludes('-', 'No flags')) })), /command: No/],
  [editable(noFlags.refine(async () => true)), /command: No flags/],
  [editable(Object.assign(() => true, { '~standard': noFlags['~standard'] })), /No flags/],
  [editable(() => new Error('No flags')), /No flags/],
  [editable(() => Promise.reject(new Error('No flags'))), /not valid\.$/],
  [{ ...editable(), review: (call) => (call.edited ? { effect: 'deny' } : undefined) }, /denied/],
  [
    { ...editable(), review: (call) => (call.edited && JSON.parse('{')) || undefined },
    /review failed/,
  ],
  [{ ...editable(() => new Promise(() => {})), limits: { hookMs: 5 } }, /not valid\.$/],
  [{ ...editable(z.any().refine(() => new Promise(() => {}))), limits: { hookMs: 5 } }, /valid\.$/],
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

test.each<[string, ToolPolicy['validate'], unknown]>([
  ['nothing', () => {}, EDIT],
  ['no issues', () => ({ issues: [] }), EDIT],
  ['a passed safeParse', (args) => v.safeParse(v.unknown(), args), EDIT],
  ['arguments that have a field named issues', (args) => args, { issues: [12, 13] }],
  ['a schema, whose transform is not applied', z.object({ n: z.coerce.number() }), { n: '1' }],
])('validate accepts an edit by giving %s', async (_name, validate, editedArgs) => {
  const { open, ran } = setup(editable(validate))
  const { answer, result } = await open().call()
  await answer('allow', { editedArgs })
  await result
  expect(ran).toEqual([editedArgs])
})

test('a validate that is neither a function nor a schema throws at set-up', () => {
  expect(() => setup(editable({ type: 'object' } as never))).toThrow(/Standard Schema/)
})

test.each([null, false, 0, ''])('an edit to %j is checked like any other', async (editedArgs) => {
  const { open, ran } = setup(editable(noFlags))
  const { answer } = await open().call()
  expect((await answer('allow', { editedArgs })).error).toMatch(/not valid/)
  expect(ran).toEqual([])
})

test('an edit to null that validate takes is what runs, and what the page is told', async () => {
  const { open, ran } = setup(editable())
  const { call, frames } = open()
  const { answer, result } = await call()
  await answer('allow', { editedArgs: null })
  await result
  expect(ran).toEqual([null])
  expect(outcomeFromDecision(v.parse(decisionSchema, frames[1])).editedArgs).toBeNull()
})
