import { expect, test } from 'vitest'
import { setup } from '../../../test/server/harness.ts'

const sh = (command, more = {}, toolName = 'terminal') => [{ command, ...more }, toolName] as const
const write = (path, more = {}) => [{ path, content: 'a', ...more }, 'write_file'] as const
const patch = (file) => [{ input: `*** Update File: ${file}` }, 'apply_patch'] as const
const batch = (...commands) => [{ commands }, 'shell'] as const

/** Presses Always allow on one call, denies the next if it asks, and counts the executions. */
async function executions(first, second) {
  const { open, ran } = setup()
  const { call, answered } = open()
  await answered('allow_session', ...first)
  const { answer, result } = await call(...second)
  await answer('deny')
  await result
  return ran.length
}

test.each([
  [sh('git diff'), sh('git diff --output=f')],
  [sh('npm install'), sh('npm install other-package')],
  [patch('a.ts'), patch('b.ts')],
  [batch('ls'), batch('rm a')],
  [write('/shop/README.md'), write('/shop/.git/hooks/pre-push')],
  [write('a.md', { repo: 'me/sandbox' }), write('a.md', { repo: 'me/live' })],
  [sh('echo a', {}, 'powershell'), sh('echo "a” ; other ; “"', {}, 'powershell')],
  [sh('echo a', {}, 'powershell'), sh('echo a\\; other', {}, 'powershell')],
  [sh('echo a', {}, 'cmd'), sh("echo 'a & other'", {}, 'cmd')],
])('after Always allow on %j, %j asks', async (first, second) => {
  expect(await executions(first, second)).toBe(1)
})

test.each([
  [sh('cd /shop && git log -3'), sh('cd /shop && git log -5')],
  [sh('cargo test'), sh('cargo test 2>&1')],
  [sh('cargo test', { timeout_ms: 1 }), sh('cargo test', { timeout_ms: 2 })],
  [sh(['git', 'status']), sh(['git', 'status'])],
  [write('C:\\app\\a.ts'), write('C:\\app\\a.ts')],
  [write('app/[...slug]/page.tsx'), write('app/[...slug]/page.tsx')],
  [patch('a.ts'), patch('a.ts')],
])('after Always allow on %j, %j runs', async (first, second) => {
  expect(await executions(first, second)).toBe(2)
})
