import * as fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { call, rulesFor, runs, seeded, sh } from '../../../test/rule-helpers.ts'
import { flush, memoryStorage, openStore, ref } from '../../../test/store-helpers.ts'
import { grantOf, pickedRule } from '../store/matcher.ts'
import { stableJson } from '../values.ts'
import { pickProblem } from './check-pick.ts'
import { pickOffer } from './pick-offer.ts'
import { ruleProblem } from './rule-format.ts'

const ALWAYS = { id: 'allow_session', effect: 'allow', remember: 'session' } as const
const WHO = { user: 'ana', session: 'chat-1' }

/** The rule that a pick saves, as it comes back from storage, or else the code of its refusal. */
function pick(first, reach, hostReach?) {
  const grant = grantOf(first, hostReach)
  const subject = { ...first, ...WHO }
  const why = pickProblem({ reach }, ALWAYS, pickOffer(subject, [ALWAYS], grant)!, grant.fields)
  if (why) return why.code
  const rule = pickedRule(ALWAYS, subject, grant, { reach }, undefined)
  return rule && JSON.parse(JSON.stringify(rule))
}

const refund = (more = {}) => call('refund', { order: 'A-1', amount: 12, to: 'card', ...more })
const UP_TO_50 = { any: ['order'], upTo: { amount: 50 } }

it('no pick covers a call that differs in a pinned value', async () => {
  const names = ['to', 'body', 'amount', 'command', 'path', 'url', 'query', '__proto__', '']
  const value = fc.oneof(
    fc.constantFrom('ls', 'a/b.txt', 'https://a.example/x', 'two words', 'any text', '1', '', null),
    fc.integer({ min: -2, max: 60 }),
    fc.jsonValue({ maxDepth: 2 }),
  )
  const argument = fc.tuple(
    fc.constantFrom(...names),
    value,
    fc.constantFrom('same', 'any', 'upTo'),
  )
  const seen = { covered: 0, changed: 0 }
  await fc.assert(
    fc.property(
      fc.constantFrom(
        'refund',
        'send_email',
        'terminal',
        'edit_file',
        'fetch',
        'get_page',
        'delete',
      ),
      fc.constantFrom(undefined, undefined, 'tool', 'exact', 'command', 'folder', 'origin'),
      fc.uniqueArray(argument, { selector: ([name]) => name, minLength: 1, maxLength: 5 }),
      fc.tuple(fc.constantFrom(...names), fc.option(value, { nil: undefined })),
      fc.boolean(),
      (toolName, hostReach, fields, [name, other], asText) => {
        const args = Object.fromEntries(fields)
        const any = fields.filter(([, , is]) => is === 'any').map(([key]) => key)
        const limited = fields.filter(([, one, is]) => is === 'upTo' && typeof one === 'number')
        const upTo = Object.fromEntries(limited.map(([key]) => [key, 50]))
        const reach = any.length + limited.length > 0 ? { any, upTo } : 'exact'
        const rule = pick(call(toolName, args), reach, hostReach)
        if (typeof rule !== 'object') return
        expect(ruleProblem(rule)).toBeUndefined()

        const later = JSON.stringify(Object.fromEntries([...fields, [name, other]]))
        const ran = runs([rule], call(toolName, asText ? later : JSON.parse(later)), hostReach)
        const before = fields.find(([key]) => key === name)
        const isSame = other !== undefined && before && stableJson(before[1]) === stableJson(other)
        const isPinned = !any.includes(name) && !Object.hasOwn(upTo, name)
        const differs = isPinned && !isSame && (!!before || other !== undefined)
        const fits = typeof other === 'number' && other >= 0 && other <= 50
        seen.covered += Number(ran)
        seen.changed += Number(differs)
        expect(ran && (differs || (Object.hasOwn(upTo, name) && !fits))).toBe(false)
      },
    ),
    seeded(2000),
  )
  expect(Math.min(seen.covered, seen.changed)).toBeGreaterThan(100)
})

it('a limit covers the numbers from 0 to it, and nothing else', () => {
  const rules = [pick(refund(), UP_TO_50)]
  const passes = (amount) => runs(rules, refund({ order: 'B-2', amount }))
  expect([0, 0.5, 49.99, 50].filter(passes)).toHaveLength(4)
  const others = [
    50.01,
    -1,
    -0.01,
    '12',
    [12],
    { n: 12 },
    true,
    null,
    undefined,
    NaN,
    Infinity,
    12n,
  ]
  expect(others.filter(passes)).toEqual([])
})

it('a freed argument may be absent, and an added one asks', () => {
  const rules = [pick(refund(), UP_TO_50)]
  expect(runs(rules, call('refund', { amount: 1, to: 'card' }))).toBe(true)
  expect(runs(rules, refund({ note: null }))).toBe(false)
  expect(runs(rules, { ...refund(), server: 'other' })).toBe(false)
})

it('a freed path covers no secret, and any call does', () => {
  const read = (path) => call('read_file', { path })
  const rules = [pick(read('a.txt'), { any: ['path'] })]
  expect([runs(rules, read('b.txt')), runs(rules, read('.env'))]).toEqual([true, false])
  expect(runs([pick(sh('ls'), 'tool')], sh('rm $(cat .env)'))).toBe(true)
})

it.each([
  ['read_file', { path: '.env.example' }, '.ssh/id_rsa'],
  ['read_file', { path: 'a.txt' }, '.env', 'tool'],
  ['str_replace_editor', { command: 'view', path: 'a.txt' }, '.env'],
  ['fetch', { url: 'https://a.example' }, 'file:///home/ana/.env'],
])('%s, freed from %j, asks about %s', (toolName, args, secret, hostReach?) => {
  const name = Object.keys(args).at(-1)!
  const rules = [pick(call(toolName, args), { any: [name] }, hostReach)]
  const reads = (value) => runs(rules, call(toolName, { ...args, [name]: value }), hostReach)
  expect([reads('https://b.example/c'), reads(secret)]).toEqual([true, false])
})

it('keeps the currency of a limit in words, and no other pinned value', () => {
  const first = refund({ currencyCode: 'EUR', unit: '12 High St', community: 'north' })
  expect(pick(first, UP_TO_50).match.parts[0].units).toEqual({ currencyCode: 'EUR' })
  expect(pick(first, { any: ['order'] }).match.parts[0].units).toBeUndefined()
})

describe("a host's reach", () => {
  const write = (more = {}) => call('write_file', { path: 'src/a.ts', content: 'x', ...more })

  it.each([
    [refund(), 'exact', 'tool'],
    [refund(), 'exact', { upTo: { amount: 12 } }],
    [sh('ls'), 'command', { any: ['command'] }],
    [sh('ls', { cwd: 'a' }), 'command', { any: ['cwd'] }],
    [write(), 'folder', { any: ['content', 'path'] }],
    [call('fetch', { url: 'https://a.example' }), 'origin', { any: ['url'] }],
  ])('on %j, %s refuses %j', (first, hostReach, reach) => {
    expect(pick(first, reach, hostReach)).toMatch(/reach that far/)
  })

  it('lets a person pick less', () => {
    const rules = [pick(write(), { any: ['content'] }, 'folder')]
    expect(runs(rules, write({ content: 'y' }), 'folder')).toBe(true)
    expect(runs(rules, write({ path: 'src/b.ts' }), 'folder')).toBe(false)
    expect(runs([pick(refund(), UP_TO_50, 'tool')], refund({ amount: 51 }), 'tool')).toBe(false)
  })

  it.each(['tool', UP_TO_50])('also binds %j once it is saved', (reach) => {
    expect(runs([pick(refund(), reach)], refund({ order: 'B-2' }), 'exact')).toBe(false)
  })
})

const mail = (more = {}) => call('send_email', { to: 'a@b.example', body: 'Hello there', ...more })

it.each([
  [[pick(refund(), UP_TO_50)], refund({ order: 'B-2', amount: 51 }), ['amount']],
  [[pick(refund(), UP_TO_50)], refund({ to: 'cash', fee: 1 }), ['to', 'fee']],
  [
    rulesFor([refund({ order: 'C', to: 'cash' }), refund(), refund({ to: 'x', amount: 1 })]),
    refund({ order: 'B' }),
    ['order'],
  ],
  [rulesFor([mail()]), mail({ to: 'c@d.example', body: 'Other words' }), ['to']],
  [
    rulesFor([mail({ subject: 'A subject' })]),
    mail({ subject: 'New one', body: 'See https://x.example' }),
    ['body'],
  ],
  [rulesFor([sh('git log')]), sh('npm test'), ['command']],
  [[{ ...pick(refund(), UP_TO_50), times: 0 }], refund(), []],
  [[{ ...pick(refund(), UP_TO_50), times: 0 }], refund({ amount: 51 }), undefined],
  [rulesFor([mail()]), refund(), undefined],
])(
  'an offer names the arguments that differ from the nearest rule (%#)',
  (rules, next, differs) => {
    const offer = pickOffer({ ...next, ...WHO }, [ALWAYS], grantOf(next), rules)
    expect(offer!.missed?.differs).toEqual(differs)
  },
)

it.each([
  [sh('ls'), 'shell'],
  [call('python', { code: 'print(1)' }), 'shell'],
  [call('delete_user', { id: 1 }), 'destructive'],
  [{ ...refund(), declaration: { annotations: { destructiveHint: true } } }, 'destructive'],
  [call('get_workflow_run', { run_id: 7 }), undefined],
  [refund(), undefined],
])('widening %j warns of %s', (first, warns) => {
  expect(pickOffer({ ...first, ...WHO }, [ALWAYS], grantOf(first))!.warns).toBe(warns)
})

describe('without a gate', () => {
  /** A tab whose server runs each call that it is allowed to. */
  function openTab(options = {}, ran: string[] = []) {
    const { store, run, statuses } = openStore(options)
    const send = async (answers) => {
      for (const { approvalId, choice } of answers)
        if (choice.effect === 'allow') ran.push(approvalId)
    }
    const ask = (...batch) =>
      void run.ask(
        batch.map(([approvalId, more]) => ({ approvalId, ...refund(more) })),
        send,
      )
    const remember = (id, details) => store.decide(ref(id), 'allow_session', details)
    return { store, run, statuses, ran, ask, remember }
  }

  it('a pick answers the calls that fit, as often as it says', async () => {
    const { store, ran, ask, remember } = openTab()
    ask(['first'])
    await remember('first', { reach: UP_TO_50, times: 2 })
    const differs = []
    for (const [id, amount] of Object.entries({ a: 50, large: 51, b: 0, c: 1 })) {
      ask([id, { order: id, amount }])
      await flush()
      differs.push(store.get(ref(id))!.picks!.missed?.differs)
    }
    expect(ran).toEqual(['first', 'a', 'b'])
    const [first, a, , b] = store.list()
    expect([first, a, b].map(({ rule }) => rule!.times)).toEqual([2, 1, 0])
    expect(differs).toEqual([undefined, ['amount'], undefined, []])
  })

  it.each([
    ['allow_once', { times: 2 }, /takes no reach/],
    ['deny_session', { reach: 'tool' }, /takes no reach/],
    ['allow_session', { reach: { any: ['nope'] } }, /no argument "nope"/],
    ['allow_session', { times: 0 }, /whole number/],
    ['allow_session', { reach: 'tool' }, /that far/],
  ])('%s with %j is refused, and the call goes on waiting', async (choice, details, cause) => {
    const { store, ran, ask } = openTab({ tools: { refund: { reach: 'exact' } } })
    ask(['a'])
    await store.decide(ref('a'), choice, details)
    const error = expect.stringMatching(cause)
    expect(store.get(ref('a'))).toMatchObject({ status: 'pending', refused: true, error })
    expect([ran, store.rules.list()]).toEqual([[], []])
  })

  it('sends no pick to a server that offers none', async () => {
    const { store, run, send, calls } = openStore()
    void run.ask([{ approvalId: 'a', ...refund(), choices: [ALWAYS] }], send)
    await store.decide(ref('a'), 'allow_session', { times: 1 })
    expect([store.get(ref('a'))!.errorWhy!.code, calls]).toEqual([
      expect.stringMatching(/no times/),
      [],
    ])
  })

  it('pins the arguments as they were shown', async () => {
    const { store, run } = openTab()
    const args = { order: 'A-1', to: ['card'] }
    void run.ask([{ approvalId: 'a', toolName: 'refund', args }], async () => {})
    args.to.push('cash')
    await store.decide(ref('a'), 'allow_session', { reach: { any: ['order'] } })
    expect(store.rules.list()[0]!.match.pinned).toBe('{"to":["card"]}')
  })

  it('the calls that follow in a batch are the first of a count', async () => {
    const { store, statuses, ran, ask, remember } = openTab()
    ask(...['a', 'b', 'c', 'd'].map((id) => [id, { order: id }]))
    await remember('a', { reach: UP_TO_50, times: 2 })
    expect(statuses()).toEqual(['staged', 'staged', 'staged', 'pending'])
    await store.decide(ref('d'), 'deny_once')
    ask(['later'])
    await flush()
    expect([ran, store.rules.list()[0]!.times]).toEqual([['a', 'b', 'c'], 0])
  })

  it('a batch that is larger than the count asks about the rest', async () => {
    const { store, statuses, ran, ask, remember } = openTab()
    ask(['first'])
    await remember('first', { times: 2 })
    ask(['a'], ['b'], ['c'])
    await flush()
    expect(statuses().slice(1)).toEqual(['staged', 'staged', 'pending'])
    await store.decide(ref('c'), 'deny_once')
    expect(ran).toEqual(['first', 'a', 'b'])
  })

  it('a batch goes on to the second rule that fits, once the first is used up', async () => {
    const { ran, ask, remember, statuses } = openTab()
    ask(['small'])
    await remember('small', { reach: UP_TO_50, times: 1 })
    ask(['large', { amount: 60 }])
    await remember('large', { reach: { upTo: { amount: 99 } }, times: 1 })
    ask(['a'], ['b'])
    await flush()
    ask(['c'])
    await flush()
    expect([ran, statuses().at(-1)]).toEqual([['small', 'large', 'a', 'b'], 'pending'])
  })

  it('a call that was already waiting says how it differs, for as long as the rule stands', async () => {
    const { store, ask, remember } = openTab()
    ask(['large', { amount: 51 }])
    ask(['first'])
    await remember('first', { reach: UP_TO_50 })
    expect(store.get(ref('large'))!.picks!.missed!.differs).toEqual(['amount'])
    store.rules.revoke(store.rules.list()[0]!.id)
    expect(store.get(ref('large'))!.picks).toEqual({})
  })

  it.each([[{ reach: UP_TO_50 }], [{}]])(
    'with %j, an edit may change only what is free',
    async (details) => {
      const { store, run } = openTab()
      const sent = []
      const asked = { approvalId: 'a', ...refund(), accepts: { editedArgs: true } }
      void run.ask([asked], async ([answer]) => void sent.push(answer.editedArgs))
      const edit = (more, given) =>
        store.decide(ref('a'), 'allow_session', { ...given, editedArgs: refund(more).args })
      await edit({ to: 'cash' }, details)
      expect([sent, store.rules.list(), store.get(ref('a'))!.refused]).toEqual([[], [], true])
      await edit({ amount: 20 }, { reach: UP_TO_50 })
      expect([sent, store.rules.list().length]).toEqual([[refund({ amount: 20 }).args], 1])
    },
  )

  it('a replayed call uses nothing up', async () => {
    const { store, run, ask, remember } = openTab()
    ask(['first'])
    await remember('first', { times: 1 })
    ask(['old'])
    run.settle({ approvalId: 'old', status: 'denied' })
    await flush()
    expect(store.rules.list()[0]!.times).toBe(1)
  })

  it.each([
    ['at once', false],
    ['late, as tabs in other processes do', true],
  ])('twelve tabs that see storage %s run three uses three times', async (_how, isStale) => {
    const storage = memoryStorage()
    const ran = []
    const first = openTab({ storage, user: 'ana' })
    first.ask(['first'])
    await first.remember('first', { reach: UP_TO_50, times: 3 })
    const tabs = Array.from({ length: 12 }, () =>
      openTab(
        {
          user: 'ana',
          storage: isStale ? memoryStorage(Object.fromEntries(storage.items)) : storage,
        },
        ran,
      ),
    )
    for (const [n, tab] of tabs.entries()) tab.ask([`${n}`, { order: `${n}` }])
    const count = (status) => tabs.filter((tab) => tab.statuses()[0] === status).length
    await vi.waitFor(() => expect([count('allowed'), count('pending')]).toEqual([3, 9]))
    expect(ran).toHaveLength(3)
  })
})
