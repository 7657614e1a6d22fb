import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { ANA, LOG, setup } from '../../test/server/harness.ts'
import { createGate } from './index.ts'

test.each(['hidden', 'tools'])('a run refuses the unknown option %s', (name) => {
  const options = { ...ANA, [name]: ['terminal'] }
  expect(() => createGate().openRun(options)).toThrow(`${name} is not a known name`)
  expect(() => createGate().stream(options, vi.fn())).toThrow(`${name} is not a known name`)
})

test('guard refuses a policy in place of labels, and a tool with no function', () => {
  const run = createGate().openRun(ANA)
  expect(() => run.guard('terminal', vi.fn(), { mode: 'deny' } as never)).toThrow('mode is not')
  expect(() => run.guard('terminal', undefined as never)).toThrow('must be the function')
})

test('resolve refuses the wire’s name for an edit, and runs nothing', async () => {
  const { open, ran } = setup({ tools: { terminal: { validate: () => true } } })
  const { answer, result } = await open().call()
  const misspelt = await answer('allow', { edited_args: { command: 'ls' } } as never)
  expect([misspelt.error, ran]).toEqual([expect.stringContaining('editedArgs'), []])
  await answer('allow')
  await result
  expect(ran).toEqual([LOG])
})

test.each(['parse', 'safeParse'] as const)('a refusal by Zod’s %s names the field', async (how) => {
  const schema = z.object({ command: z.string('Give text') })
  const { open } = setup({ tools: { terminal: { validate: (args) => schema[how](args) } } })
  const { answer } = await open().call()
  expect((await answer('allow', { editedArgs: { command: 1 } })).error).toBe(
    'The edited arguments are not valid: command: Give text',
  )
})

test('the handler says what to do with one of Node’s own requests', async () => {
  const handle = createGate().handler({ authenticate: () => 'ana' })
  await expect(handle({ url: '/tool-confirm', headers: {} } as never)).rejects.toThrow(
    'getRequestListener',
  )
})
