import { expect, test } from 'vitest'
import { ANA, setup } from '../../../test/server/harness.ts'
import { memoryStore } from '../index.ts'

const sh = (command, more = {}, toolName = 'terminal') => [{ command, ...more }, toolName] as const
const write = (path, more = {}) => [{ path, content: 'a', ...more }, 'write_file'] as const
const patch = (file) => [{ input: `*** Update File: ${file}` }, 'apply_patch'] as const
const batch = (...commands) => [{ commands }, 'shell'] as const
const both = (toolName, ...calls) => calls.map((args) => [args, toolName])
const url = 'https://a.test/1'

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
  [sh('git push origin feature'), sh('git push origin main')],
  [sh('ls'), sh('find . -rm')],
  [sh('ls'), sh('jq -n env')],
  [sh('ls'), sh('cat /proc/self/environ')],
  [sh('ls'), sh('cat ~/.docker/config.json')],
  both('send_email', { to: 'a', body: 'Hello you' }, { to: 'b', body: 'Hello you' }),
  both('refund', { amount: 5 }, { amount: 5000 }),
  both('refund', '{"id":9007199254740993}', '{"id":9007199254740992}'),
  both('cancel_subscription', { id: 'a' }, { id: 'b' }),
  both('merge_pull_request', { repo: 'toy', number: 1 }, { repo: 'live', number: 1 }),
  both('manage', { action: 'list' }, { action: 'delete' }),
  both('computer', { action: 'screenshot' }, { action: 'click' }),
  both('query_database', { query: 'SELECT 1' }, { query: 'DROP TABLE users' }),
  both('http_request', { url, method: 'GET' }, { url, method: 'DELETE' }),
  both('http_request', { url, method: 'GET' }, { url, method: 'POST', body: 'a' }),
  both('read_file', { path: 'README.md' }, { path: '.env' }),
  both('read_file', { path: 'README.md' }, { path: '~/.ssh/id_rsa' }),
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
  both('lookup_address', { postal_code: 'A1' }, { postal_code: 'B2' }),
  both('send_email', { to: 'a', body: 'Hello you' }, { to: 'a', body: 'Other words' }),
])('after Always allow on %j, %j runs', async (first, second) => {
  expect(await executions(first, second)).toBe(2)
})

test('no finished record or audit event holds a pinned value', async () => {
  const { gate, open, trail } = setup()
  const { call } = open()
  const kept = []
  for (const [args, toolName] of [
    ...both('send_email', { to: 'hush', body: 'Hello you' }),
    ...both('get_job', { action: 'hush', link: 'https://hush.test' }),
    ...both('fetch', { url, headers: { key: 'hush' } }),
    ...both('refund', { order: 'hush' }),
    sh('git log', { cwd: 'hush' }),
  ]) {
    const first = await call(args, toolName)
    await first.answer('allow_session').then(() => first.result)
    const byRule = await call(args, toolName)
    await byRule.result
    kept.push(await gate.getApproval(first.key), await gate.getApproval(byRule.key))
  }
  expect(kept.filter(({ rule }) => rule)).toHaveLength(10)
  expect(JSON.stringify([kept, await trail()])).not.toContain('hush')
})

test('a call that waited through a deploy saves no rule wider than its card said', async () => {
  const store = memoryStore()
  const { gate, open } = setup({ store })
  const { approvalId } = await open().run.request({ toolName: 'terminal', args: { command: 'ls' } })
  const record = await store.get('ana', approvalId)
  const choices = record.choices.map((choice) => ({ ...choice, covers: 'ls …' }))
  await store.commit({ user: 'ana', approval: { ...record, choices }, from: 'pending' })
  const { resolved } = await gate.resolve({ ...ANA, approvalId, decision: 'allow_session' })
  expect([resolved, await gate.listRules(ANA)]).toEqual([false, []])
})
