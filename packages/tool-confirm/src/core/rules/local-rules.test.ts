import { readFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { REMEMBERED, REMEMBERED_BY_NAME } from '../../../test/remembered-calls.ts'
import { sh } from '../../../test/rule-helpers.ts'
import { flush, memoryStorage, openStore, ref, request } from '../../../test/store-helpers.ts'

const accept = async () => {}
const KEY = 'tool-confirm:rules:u1'
const choiceIds = (store, id) => store.get(ref(id)).choices.map((choice) => choice.id)

async function answer({ store, run }, id, choiceId, more = {}) {
  void run.ask([request(id, more)], accept)
  await store.decide(ref(id), choiceId)
}

async function outcomeFor({ store }, more = {}, session = 'chat') {
  const scope = `probe-${store.list().length}`
  void store.openRun({ scope, session }).ask([request('x', more)], accept)
  await flush()
  return store.get(ref('x', scope)).status
}

describe('declared reads', () => {
  const READ = { annotations: { readOnlyHint: true } }
  const declare = { customer: READ, orders: READ }

  it('are covered by one answer, waiting or later, and after a reload', async () => {
    const options = { declare, storage: memoryStorage(), user: 'u1' }
    const kit = openStore(options)
    void kit.run.ask([request('waiting', { toolName: 'orders' })], accept)
    await answer(kit, 'a', 'allow_always', { toolName: 'customer' })
    await flush()
    expect(kit.statuses()).toEqual(['allowed', 'allowed'])
    const reloaded = openStore(options)
    expect(await outcomeFor(reloaded, { toolName: 'orders' })).toBe('allowed')
    expect(await outcomeFor(reloaded, { toolName: 'orders', server: 'other' })).toBe('pending')
    expect(await outcomeFor(reloaded, { toolName: 'look', declaration: READ })).toBe('pending')
  })

  it("need no answer under reads: 'allow', unless pinned, restored or blocked", async () => {
    const kit = openStore({ declare, reads: 'allow' })
    const orders = (more = {}) => outcomeFor(kit, { toolName: 'orders', ...more })
    expect(await orders()).toBe('allowed')
    expect(await orders({ needsClick: true })).toBe('pending')
    expect(await orders({ toolName: 'look', server: 'crm', declaration: READ })).toBe('pending')
    await answer(kit, 'a', 'deny_session', { toolName: 'orders', args: { path: '.env' } })
    expect(await orders()).toBe('denied')
  })

  it("ask if a server's declaration is malformed, where the host's throws", async () => {
    const bad = { annotations: { readOnlyHint: 'yes' } }
    expect(() => openStore({ declare: { a: bad } })).toThrow('declare["a"].annotations')
    expect(() => openStore({ reads: 'always' })).toThrow('reads must be')
    const [kit, server] = [openStore(), 'crm']
    await answer(kit, 'a', 'allow_session', { toolName: 'look', server, declaration: READ })
    expect(await outcomeFor(kit, { toolName: 'peek', server, declaration: READ })).toBe('allowed')
    expect(await outcomeFor(kit, { toolName: 'peek', server, declaration: bad })).toBe('pending')
  })
})

describe('in memory', () => {
  it('answers matching calls, waiting and later, in that chat only', async () => {
    const kit = openStore()
    void kit.run.ask([request('waiting')], accept)
    void kit.run.ask([request('other', { toolName: 'python' })], accept)
    await answer(kit, 'a', 'allow_session')
    await flush()
    expect(kit.statuses()).toEqual(['allowed', 'pending', 'allowed'])
    const [{ id }] = kit.store.rules.list()
    expect(kit.store.get(ref('waiting'))).toMatchObject({
      by: 'rule',
      rule: { id, covers: 'web_search' },
    })
    expect(await outcomeFor(kit)).toBe('allowed')
    expect(await outcomeFor(kit, {}, 'another chat')).toBe('pending')
    expect(await outcomeFor(kit, { server: 'mcp' })).toBe('pending')
    expect(await outcomeFor(kit, { choices: [{ id: 'ok', effect: 'allow' }] })).toBe('pending')
    kit.store.rules.revoke(id)
    expect(await outcomeFor(kit)).toBe('pending')
  })

  it.each([
    ['its send fails', (call) => call.reject(new Error('500'))],
    ['it had expired', (call) => call.resolve([{ approvalId: 'a', status: 'expired' }])],
    [
      'another answer won',
      (call) => call.resolve([{ approvalId: 'a', status: 'allowed', choiceId: null }]),
    ],
  ])('saves no rule when %s', async (_name, reply) => {
    const { store, run, send, calls } = openStore()
    void run.ask([request('a')], send)
    const deciding = store.decide(ref('a'), 'allow_session')
    reply(calls[0])
    await deciding
    void run.ask([request('a')], accept)
    await store.decide(ref('a'), 'deny_once')
    expect(store.rules.list()).toEqual([])
  })

  it('saves the rule when the stream confirms before the reply does', async () => {
    const { store, run, send, calls } = openStore()
    void run.ask([request('a')], send)
    const deciding = store.decide(ref('a'), 'allow_session')
    run.settle({ approvalId: 'a', status: 'allowed' })
    calls[0].resolve()
    await deciding
    expect(store.rules.list()).toHaveLength(1)
  })

  it('drops the rule when the server later overrules its answer', async () => {
    const kit = openStore()
    await answer(kit, 'a', 'allow_session')
    kit.run.settle({ approvalId: 'a', status: 'denied', by: 'policy' })
    expect(kit.store.rules.list()).toEqual([])
  })

  it.each(['deny_once', 'allow_once'])('never answers a call whose %s failed', async (choiceId) => {
    const kit = openStore()
    void kit.run.ask([request('failed')], () => Promise.reject(new Error('offline')))
    await kit.store.decide(ref('failed'), choiceId)
    void kit.run.ask([request('failed')], kit.send)
    await answer(kit, 'a', 'allow_session')
    expect([kit.calls, kit.statuses()]).toEqual([[], ['pending', 'allowed']])
  })

  it("blocks with deny_session, which drops the tool's session allows", async () => {
    const kit = openStore()
    const terminal = (command) => ({ toolName: 'terminal', args: { command } })
    await answer(kit, 'a', 'allow_session', terminal('git log'))
    await answer(kit, 'b', 'deny_session', terminal('git push'))
    expect(await outcomeFor(kit, terminal('git log'))).toBe('denied')
    kit.store.rules.revoke(kit.store.rules.list()[0].id)
    expect(await outcomeFor(kit, terminal('git log'))).toBe('pending')
  })

  it('offers only what it will honour', () => {
    const { store, run, send } = openStore()
    void run.ask(
      [
        request('a'),
        request('nameless', { toolName: '' }),
        request('unsure', { args: { command: 'a $(b)' } }),
      ],
      send,
    )
    expect(choiceIds(store, 'a')).toEqual([
      'allow_once',
      'allow_session',
      'deny_once',
      'deny_session',
    ])
    expect(choiceIds(store, 'nameless')).toEqual(['allow_once', 'deny_once'])
    expect(choiceIds(store, 'unsure')).toEqual(['allow_once', 'deny_once', 'deny_session'])
  })

  it('takes the reach of a tool from a name that ends in *', async () => {
    const kit = openStore({ tools: { 'web_*': { reach: 'exact' } } })
    await answer(kit, 'a', 'allow_session')
    expect(await outcomeFor(kit)).toBe('pending')
  })

  it('takes the reach from the most exact key that has one', async () => {
    const tools = { '*': { reach: 'tool' }, 'web_*': { reach: 'exact' }, web_search: {} }
    const kit = openStore({ tools })
    await answer(kit, 'a', 'allow_session')
    expect(await outcomeFor(kit)).toBe('pending')
  })

  it('revokes a part that another rule saved too, and leaves the rest of that rule', async () => {
    const kit = openStore({ storage: memoryStorage(), user: 'u1' })
    await answer(kit, 'a', 'allow_session', sh('ls'))
    await answer(kit, 'b', 'allow_always', sh('npm test | tail'))
    kit.store.rules.revoke(kit.store.rules.list()[0].id)
    expect(kit.store.rules.list()).toMatchObject([{ covers: 'npm test …' }])
    expect(await outcomeFor(kit, sh('cat a'))).toBe('pending')
    expect(await outcomeFor(kit, sh('npm test'))).toBe('allowed')
  })

  it.each(['constructor', '__proto__'])('asks about a tool named %s', async (toolName) => {
    expect(await outcomeFor(openStore({ tools: {} }), { toolName })).toBe('pending')
  })
})

describe('in a batch', () => {
  const three = [request('a'), request('b'), request('c', { toolName: 'python' })]

  it('stages the matching members, and undo releases them', () => {
    const { store, run, send, statuses, sent } = openStore()
    void run.ask(three, send)
    void store.decide(ref('a'), 'allow_session')
    expect([statuses(), store.rules.list()]).toEqual([['staged', 'staged', 'pending'], []])
    store.undo(ref('a'))
    expect(statuses()).toEqual(['pending', 'pending', 'pending'])
    void store.decide(ref('a'), 'allow_session')
    void store.decide(ref('c'), 'deny_once')
    expect(sent()).toEqual([['a:allow_session', 'b:allow_once', 'c:deny_once']])
  })

  it("stages a server's members only where they offer the same reach", () => {
    const { store, run, send, statuses } = openStore()
    const once = { id: 'yes', effect: 'allow' }
    const choices = [
      once,
      { id: 'keep', effect: 'allow', remember: 'session', covers: 'web_search' },
    ]
    void run.ask(
      [
        request('a', { choices }),
        request('b', { choices }),
        request('always-ask', { choices: [once] }),
      ],
      send,
    )
    void store.decide(ref('a'), 'keep')
    expect(statuses()).toEqual(['staged', 'staged', 'pending'])
  })

  it("goes by what a server's rule would match, and not by how it is worded", () => {
    const { store, run, send, statuses } = openStore()
    const choices = [
      { id: 'yes', effect: 'allow' },
      { id: 'keep', effect: 'allow', remember: 'session', covers: 'run' },
    ]
    const shell = (id, args) => request(id, { toolName: 'run', args, choices })
    const calls = [{ command: 'git log' }, { command: 'git log -3' }, { command: 'rm a' }]
    void run.ask(
      calls.map((args, n) => shell(`${n}`, args)),
      send,
    )
    void store.decide(ref('0'), 'keep')
    expect(statuses()).toEqual(['staged', 'staged', 'pending'])
  })

  it('does not send the staged answer of a rule that has been revoked', async () => {
    const kit = openStore()
    await answer(kit, 'first', 'allow_session')
    void kit.run.ask(three.slice(1), kit.send)
    kit.store.rules.revoke(kit.store.rules.list()[0].id)
    await kit.store.decide(ref('c'), 'allow_once')
    expect([kit.calls, kit.statuses()]).toEqual([[], ['allowed', 'pending', 'staged']])
  })
})

describe('in storage', () => {
  it('keeps allow_always for that user, across reloads and chats, until any tab revokes it', async () => {
    const storage = memoryStorage()
    const first = openStore({ storage, user: 'u1' })
    await answer(first, 'a', 'allow_always')
    const second = openStore({ storage, user: 'u1' })
    expect(await outcomeFor(second, {}, 'new chat')).toBe('allowed')
    expect(await outcomeFor(openStore({ storage, user: 'u2' }))).toBe('pending')
    first.store.rules.revoke(first.store.rules.list()[0].id)
    expect(await outcomeFor(second)).toBe('pending')
  })

  const fixture = (name) =>
    readFileSync(new URL(`../../../test/fixtures/${name}`, import.meta.url), 'utf8')
  const saved = fixture('local-rules-v1.json')

  it.each([
    ['as written', saved],
    ['with a BOM and CRLF', `\uFEFF${saved}\r\n`],
  ])('opens format 1 %s', async (_name, text) => {
    const kit = openStore({ storage: memoryStorage({ [KEY]: text }), user: 'u1' })
    const probe = (toolName, args) => outcomeFor(kit, { toolName, args })
    expect(await probe('web_search', {})).toBe('allowed')
    expect(await probe('terminal', { command: 'git log -3', cwd: '/w' })).toBe('allowed')
    expect(await probe('terminal', { command: 'rm a' })).toBe('allowed')
    expect(await probe('edit_file', { path: '/w/app/b.ts' })).toBe('allowed')
    expect(await probe('fetch', { url: 'https://example.com/b' })).toBe('allowed')
    expect(await probe('python', {})).toBe('denied')
    expect(await probe('terminal', { command: 'git push', cwd: '/w' })).toBe('pending')
  })

  it.each(REMEMBERED)('opens the rule that 0.2.0 saved for %j', async (_saved, covered, other) => {
    const storage = memoryStorage({ [KEY]: fixture('local-rules-0.2.0.json') })
    const kit = openStore({ storage, user: 'u1' })
    expect(await outcomeFor(kit, covered)).toBe('allowed')
    expect(await outcomeFor(kit, other)).toBe('pending')
  })

  it.each(['local-rules-v1.json', 'local-rules-0.2.0.json'])('migrates %s once', (name) => {
    const before = JSON.parse(fixture(name))
    const storage = memoryStorage({ [KEY]: fixture(name) })
    const writes = vi.spyOn(storage, 'setItem')
    const load = () => openStore({ storage, user: 'u1' }).store.rules.list()
    const rules = load()
    expect(rules).toMatchObject(before.rules.map(({ match: _match, ...kept }) => kept))
    expect([load(), writes.mock.calls.length]).toEqual([rules, 1])
    // Both releases grant nothing from a version above 1, and leave it as it is.
    expect(JSON.parse(storage.items.get(KEY))).toEqual({ version: 2, rules })
  })

  it.each([...REMEMBERED, ...REMEMBERED_BY_NAME])(
    'opens format 2 for %j',
    async (_saved, covered, other) => {
      const storage = memoryStorage({ [KEY]: fixture('local-rules-format-2.json') })
      const kit = openStore({ storage, user: 'u1' })
      expect([await outcomeFor(kit, covered), await outcomeFor(kit, other)]).toEqual([
        'allowed',
        'pending',
      ])
    },
  )

  it.each([
    ['an unknown field', saved.replace('"effect"', '"sesion":"a","effect"'), /sesion/],
    ['not JSON', saved.slice(0, -20), /ignored and left/],
    ['null', 'null', /ignored and left/],
    ['a damaged rule', saved.replace('"keys"', '"kyes"'), /corrupt/],
    ['a newer version', saved.replace('"version":1', '"version":3'), /newer version/],
  ])('grants nothing from %s, keeps it, and says why', async (_name, text, message) => {
    const storage = memoryStorage({ [KEY]: text })
    const kit = openStore({ storage, user: 'u1' })
    expect(await outcomeFor(kit)).toBe('pending')
    await answer(kit, 'a', 'allow_session')
    expect(choiceIds(kit.store, 'a')).not.toContain('allow_always')
    expect(await outcomeFor(kit)).toBe('allowed')
    expect(kit.store.rules.error()).toMatch(message)
    expect(storage.items.get(KEY)).toBe(text)
  })

  it('takes an empty text for no rules', () => {
    const { rules } = openStore({ storage: memoryStorage({ [KEY]: '' }), user: 'u1' }).store
    expect([rules.list(), rules.error()]).toEqual([[], undefined])
  })

  it('has its rules back, blocks included, on the read after one that throws', async () => {
    const storage = memoryStorage({ [KEY]: saved })
    const kit = openStore({ storage, user: 'u1' })
    const before = kit.store.rules.list()
    const read = vi.spyOn(storage, 'getItem').mockImplementation(() => JSON.parse('{'))
    expect(kit.store.rules.list()).toEqual([])
    expect(() => kit.store.rules.revoke(before[0].id)).toThrow('ignored and left')
    read.mockRestore()
    expect([kit.store.rules.list(), kit.store.rules.error()]).toEqual([before, undefined])
    expect(await outcomeFor(kit, { toolName: 'python' })).toBe('denied')
  })

  it('drops the allows of chats that have saved no rule for 30 days, but no block', async () => {
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    const storage = memoryStorage()
    const inChat = (chat) => openStore({ storage, user: 'u1' }, chat)
    const wait = (days) => vi.advanceTimersByTime(days * 86_400_000)
    const left = () =>
      inChat('any')
        .store.rules.list()
        .map((rule) => `${rule.session} ${rule.toolName}`)
    await answer(inChat('old'), 'a', 'allow_session', { toolName: 'one' })
    await answer(inChat('old'), 'a', 'deny_session', { toolName: 'two' })
    await answer(inChat('live'), 'a', 'allow_session', { toolName: 'one' })
    await answer(inChat('live'), 'a', 'allow_always', { toolName: 'four' })
    wait(20)
    await answer(inChat('live'), 'a', 'allow_session', { toolName: 'three' })
    wait(11)
    expect(left()).toHaveLength(5)
    await answer(inChat('new'), 'a', 'allow_session', { toolName: 'one' })
    expect(left()).toEqual(['old two', 'live one', 'undefined four', 'live three', 'new one'])
  })

  it('keeps a rule in memory when storage is full, and does not pretend to revoke', async () => {
    const storage = {
      ...memoryStorage({ [KEY]: saved }),
      setItem() {
        throw new Error('quota')
      },
    }
    const kit = openStore({ storage, user: 'u1' })
    await answer(kit, 'a', 'allow_always', { toolName: 'lookup' })
    expect(await outcomeFor(kit, { toolName: 'lookup' })).toBe('allowed')
    expect(kit.store.rules.error()).toMatch(/quota/)
    expect(() => kit.store.rules.revoke(kit.store.rules.list()[0].id)).toThrow('quota')
  })
})
