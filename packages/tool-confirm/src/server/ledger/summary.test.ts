import { afterEach, expect, test, vi } from 'vitest'
import { ANA, setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import type { GateOptions } from '../index.ts'

afterEach(() => void vi.restoreAllMocks())

const CURL = { command: 'curl -H "Authorization: Bearer hunter2" https://api.test/v1' }

onEveryStore((storage) => {
  test.each(['deny', 'allow', 'allow_session', 'deny_session'])(
    'after %s, no finished record or event holds a token',
    async (decision) => {
      const store = storage()()
      const review = () => undefined
      const { gate, open, trail, ran } = setup({ store, review, summarize: true })
      const { call } = open()
      const calls = [await call(CURL), await call(CURL)]
      expect(JSON.stringify(calls[0]!.start.choices)).toContain('hunter2')
      for (const { answer, result } of calls) await answer(decision).then(() => result)
      const records = calls.map(({ key }) => store.get(ANA.user, key.approvalId))
      const states = calls.map(({ key }) => gate.getApproval(key))
      const kept = JSON.stringify(await Promise.all([trail(), ...records, ...states]))
      expect(kept).toContain('https://api.test/v1')
      expect(kept).not.toContain('hunter2')
      expect(ran).toHaveLength(decision.startsWith('allow') ? 2 : 0)
    },
  )

  test("by default only the inbox keeps the values of a second person's call, masked", async () => {
    const store = storage()()
    const { gate, trail } = setup({ store, tools: { terminal: { approvers: ['ops'] } } })
    const chat = { user: ANA.user, session: 'chat' }
    const { approvalId } = await gate.openRun(chat).request({ toolName: 'terminal', args: CURL })
    const actor = { user: 'bo', roles: ['ops'] }
    await gate.resolve({ ...chat, approvalId, decision: 'deny', actor })
    const kept = JSON.stringify(await store.get(ANA.user, approvalId))
    expect(kept).toContain('https://api.test/v1')
    expect(kept).not.toContain('hunter2')
    const events = await trail()
    expect(events).toHaveLength(2)
    expect(JSON.stringify(events)).not.toContain('api.test')
  })
})

async function summariesOf(args: unknown, summarize: GateOptions['summarize'] = true) {
  const { open, trail } = setup({ summarize })
  await (
    await open({ confirm: false }).call(args)
  ).result
  return new Set((await trail()).map(({ summary }) => summary))
}

test.each([
  ['git log --oneline -3 src/keyboard.ts', 'git log --oneline -3 src/keyboard.ts'],
  ['mkdir -p build && ssh -p 22 host', 'mkdir -p build && ssh -p 22 host'],
  ['curl -H "authorization: token abc" x', 'curl -H "authorization: ***" x'],
  ["curl -H 'X-Api-Key: abc' x", "curl -H 'X-Api-Key: ***' x"],
  ['curl -u ana:abc x', 'curl -u ana:*** x'],
  [
    'curl "https://a.test/?q=1&access_token=abc&b=2"',
    'curl "https://a.test/?q=1&access_token=***&b=2"',
  ],
  ['curl -d \'{"password": "a b", "n": 1}\'', 'curl -d \'{"password": ***, "n": 1}\''],
  ['curl -d "{\\"password\\":\\"a b\\"}"', 'curl -d "{\\"password\\":***}"'],
  ['psql postgres://ana:p@ss@db/shop', 'psql postgres://***@db/shop'],
  ['AWS_SECRET_ACCESS_KEY=a/b aws s3 ls', 'AWS_SECRET_ACCESS_KEY=*** aws s3 ls'],
  ['deploy --password "a b" --token=c --force', 'deploy --password *** --token=*** --force'],
  ['curl -b "sid=abc" x', 'curl -b *** x'],
  ['redis-cli -h db -a abc ping', 'redis-cli -h db -a *** ping'],
  ['aws configure set aws_secret_access_key a/b', 'aws configure set aws_secret_access_key ***'],
  ['mysql -uana -pabc shop', 'mysql -uana -p*** shop'],
  [
    `echo ${'ghp_'}abcdefghij ${'sk-'}proj-abcdefgh ${'eyJ'}hbGciOi.eyJzdWIi.c2ln`,
    'echo *** *** ***',
  ],
  [`echo ${'a1'.repeat(16)}`, 'echo ***'],
  [`echo "-----BEGIN ${'PRIVATE'} KEY-----\r\nabc`, `echo "-----BEGIN ${'PRIVATE'} KEY-----***`],
  ['\ufeff ls\r\n  pwd\r\n', 'ls pwd'],
])('%j is summarized as %j', async (command, summary) => {
  expect(await summariesOf({ command })).toEqual(new Set([summary]))
})

test('other tools are summarized by their telling argument, or by all', async () => {
  expect(await summariesOf({ path: 'a.txt', content: 'Dear Bo' })).toEqual(new Set(['a.txt']))
  expect(await summariesOf({ command: ['git', 'log'] })).toEqual(new Set(['git log']))
  expect(await summariesOf({ command: 'git', args: ['push'] })).toEqual(new Set(['git push']))
  expect(await summariesOf({ target_file: 'a.ts', code_edit: 'b' })).toEqual(new Set(['a.ts']))
  expect(await summariesOf({ to: 'bo', apiKey: 'x' })).toEqual(
    new Set(['{"to":"bo","apiKey":***}']),
  )
})

test('a summary is short, whatever the call', async () => {
  for (const command of ['🙂 '.repeat(500_000), 'a'.repeat(1_000_000), 'a-'.repeat(400)]) {
    const [summary] = await summariesOf({ command })
    expect(Array.from(summary!).length).toBeLessThanOrEqual(200)
    expect(summary).toMatch(/^\P{Cs}*…$/u)
  }
})

test("the host's own summary is masked too, its failure stops nothing, and none is the default", async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const own = await summariesOf({}, ({ toolName }) => `${toolName} token=abc`)
  expect(own).toEqual(new Set(['terminal token=***']))
  expect(await summariesOf({}, () => JSON.parse('{'))).toEqual(new Set([undefined]))
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('summarize failed'))
  expect(await summariesOf(CURL, false)).toEqual(new Set([undefined]))
})

test('after an edit, the summary is of what runs', async () => {
  const { open, trail } = setup({ summarize: true, tools: { terminal: { validate: () => true } } })
  const { answer, result } = await open().call()
  await answer('allow', { editedArgs: { command: 'ls' } })
  await result
  expect((await trail()).map(({ summary }) => summary)).toEqual(['git log', 'ls', 'ls', 'ls'])
})
