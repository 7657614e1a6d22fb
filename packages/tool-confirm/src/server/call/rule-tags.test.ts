import { expect, test, vi } from 'vitest'
import { setup } from '../../../test/server/harness.ts'
import { grantOf } from '../../core/rules/grants.ts'

vi.mock('../../core/rules/grants.ts', { spy: true })

test('Always allow reads its own call, however many others wait', async () => {
  const { open, ran } = setup()
  const { call } = open()
  const calls = []
  for (let n = 0; n < 100; n++) calls.push(await call({ command: `rm file-${n}` }))
  vi.mocked(grantOf).mockClear()
  for (const { answer, result } of calls) await answer('allow_session').then(() => result)
  expect(grantOf).toHaveBeenCalledTimes(100)
  expect(ran).toHaveLength(100)
})

const deep = `/w/${'a/'.repeat(40)}`

test.each([
  ['terminal', [{ command: 'git log' }, { command: 'ls' }], { command: 'git log -1 | head' }],
  ['write_file', [{ path: '/w/app/a' }], { path: '/w/app/lib/deep/b' }],
  ['write_file', [{ path: 'a' }], { path: 'lib/b' }],
  ['write_file', [{ path: 'C:\\app\\a' }], { path: 'C:\\app\\lib\\b' }],
  ['write_file', [{ path: `${deep}a` }], { path: `${deep}lib/b` }],
  ['fetch', [{ url: 'https://a.test/1' }], { url: 'https://a.test/2' }],
  ['get_weather', [{ city: 'Oslo' }], { city: 'Lima' }],
])('rules for %s %j still release %j', async (toolName, allowed, waiting) => {
  const { gate, open } = setup()
  const { call, answered } = open()
  const { key } = await call(waiting, toolName)
  for (const args of allowed) await answered('allow_session', args, toolName)
  expect(await gate.getApproval(key)).toMatchObject({ status: 'allowed', by: 'rule' })
})
