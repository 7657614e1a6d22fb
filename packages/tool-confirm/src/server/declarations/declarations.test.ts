import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { ANA, setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import { createGate, memoryStore } from '../index.ts'

const READ = { annotations: { readOnlyHint: true } }
const reads = (...names) => Object.fromEntries(names.map((name) => [name, READ]))
const declare = reads('get_user', 'think', 'issue_read', 'read_file', 'execute_query', 'get_page')

/** A gate whose calls are requested, and run at once if they are allowed. */
function requesting(options = {}) {
  const made = setup(options)
  async function request(toolName, args = {}, more = {}, who = ANA) {
    const run = made.gate.openRun(who)
    const call = { toolName, args, ...more }
    const state = await run.request(call)
    const consume = () => run.consume({ ...call, approvalId: state.approvalId }, made.execute)
    if (state.status === 'allowed') await consume()
    async function answer(decision, details = {}) {
      const { approvalId } = state
      const reply = await made.gate.resolve({ ...who, approvalId, decision, ...details })
      await consume()
      return reply
    }
    return { ...state, answer, consume }
  }
  const always = async (...call: Parameters<typeof request>) =>
    (await request(...call)).answer('allow_session')
  return { ...made, request, always }
}

describe('set-up', () => {
  const withAmount = (amount) => ({ declare: { a: { inputSchema: { properties: { amount } } } } })

  test.each([
    [{ declare: [READ] }, 'keyed by tool name'],
    [{ declare: { a: true } }, 'declare["a"] must be an object'],
    [{ declare: { a: { readOnlyHint: true } } }, 'unknown option "readOnlyHint"'],
    [{ declare: { a: { annotations: { destructivHint: true } } } }, '"destructivHint"'],
    [{ declare: { a: { name: 'a', annotations: { readOnlyHint: 'no' } } } }, 'readOnlyHint must'],
    [{ declare: { a: { inputSchema: z.object({}) } } }, 'must be a JSON Schema'],
    [{ declare: { a: { inputSchema: { type: 'string' } } } }, 'JSON Schema of an object'],
    [{ declare: { a: { inputSchema: { properties: ['amount'] } } } }, 'JSON Schema of an object'],
    [{ declare: { a: { inputSchema: { required: 'amount' } } } }, 'JSON Schema of an object'],
    [
      withAmount({ type: 'money' }),
      'declare["a"]: inputSchema is malformed at properties.amount.type',
    ],
    [withAmount({ maximum: '50' }), 'at properties.amount.maximum'],
    [withAmount({ anyOf: [{}, 5] }), 'at properties.amount.anyOf.1'],
    [withAmount({ $ref: '#/$defs/amount' }), 'at properties.amount.$ref'],
    [withAmount({ pattern: '(' }), 'at properties.amount.pattern'],
    [{ declare: { a: { inputSchema: { amount: { type: 'number' } } } } }, 'under properties'],
    [{ declare: { 'a_*': READ } }, 'must name one tool'],
    [{ reads: true }, 'reads'],
    [{ editable: 'yes' }, 'editable'],
    [{ tools: { a: { editable: 1 } } }, 'editable'],
  ])('mistake %# throws', (options, text) => {
    expect(() => createGate(options as never)).toThrow(text)
  })

  test('a malformed declaration of the host runs nothing, and one of a server is ignored', async () => {
    const { gate, request, always, execute, ran } = requesting({ reads: 'allow' })
    const bad = { title: 'Look', annotations: { readOnlyHint: 'true' } } as never
    expect(() => gate.openRun(ANA).guard('a', execute, { declaration: bad })).toThrow(
      'readOnlyHint',
    )
    expect((await request('a', {}, { declaration: bad })).status).toBe('denied')
    await always('get_user', {}, { server: 'crm', found: READ })
    expect(await request('a', {}, { server: 'crm', found: bad })).toMatchObject({
      status: 'pending',
      declaration: undefined,
    })
    expect(ran).toHaveLength(1)
  })

  test("MCP's other fields, and a server's own hints, are passed over", async () => {
    const annotations = { readOnlyHint: true, idempotentHint: true, sensitiveHint: false }
    const a = { annotations, outputSchema: {}, _meta: {}, inputSchema: { properties: [] } }
    const { request, ran } = requesting({ declare: { a }, reads: 'allow' })
    expect([(await request('a')).declaration, ran]).toEqual([READ, [{}]])
  })

  test('an entry of listTools() drops in, and wins over what came with the call', async () => {
    const entry = {
      name: 'a',
      _meta: {},
      description: null,
      annotations: { title: 'Ours', readOnlyHint: true },
    }
    const found = { title: 'Theirs', description: 'Looks.', annotations: { destructiveHint: true } }
    const { request } = requesting({ declare: { a: entry } })
    for (const more of [{ found }, { declaration: found }]) {
      expect((await request('a', {}, more)).declaration).toEqual({
        ...READ,
        title: 'Ours',
        description: 'Looks.',
      })
    }
  })
})

describe('what a card gets', () => {
  const inputSchema = {
    type: 'object',
    properties: {
      amount: { title: 'Amount', anyOf: [{ type: 'number', maximum: 50 }, { type: 'null' }] },
      reason: { $ref: '#/$defs/reason' },
    },
    $defs: { reason: { title: 'Why', enum: ['late', 'broken'], examples: ['late'] } },
  }
  const labels = { properties: { amount: { title: 'Amount' }, reason: { title: 'Why' } } }
  const declaration = { title: 'Refund', description: 'Pays back.', inputSchema }

  test('a form while it can be edited, and only labels otherwise', async () => {
    const asked: unknown[] = []
    const onAsk = (call) => asked.push(call.declaration)
    const { gate, open } = setup({ declare: { refund: declaration }, editable: true, onAsk })
    const { start, key, answer } = await open().call({ amount: 5 }, 'refund')
    expect(start.declaration?.inputSchema).toEqual({
      type: 'object',
      properties: {
        amount: { title: 'Amount', type: ['number', 'null'], maximum: 50 },
        reason: { title: 'Why', enum: ['late', 'broken'] },
      },
    })
    expect(asked).toEqual([start.declaration])
    await answer('allow_session')
    const brief = { title: 'Refund', inputSchema: labels }
    expect((await gate.getApproval(key))?.declaration).toEqual(brief)
    expect((await open().call({ amount: 5 }, 'refund')).start.declaration).toEqual(brief)
    const fixed = await requesting().request('refund', {}, { declaration })
    expect(fixed.declaration).toEqual({ ...declaration, inputSchema: labels })
  })

  test.each([3, 60, 100_000])('at most 4 kB of a tool with %i long fields', async (count) => {
    const long = 'word '.repeat(100)
    const fields = Array.from({ length: count }, (_, n) => [
      `f${n}`,
      { title: `F${n}`, description: long },
    ])
    const huge = { type: 'object', properties: Object.fromEntries(fields) }
    const found = { title: long, description: long.repeat(1000), inputSchema: huge }
    const state = await requesting({ editable: true }).request('a', {}, { found })
    expect(JSON.stringify(state.declaration).length).toBeLessThan(4000)
    expect(state.declaration?.title).toHaveLength(200)
  })
})

describe('edits', () => {
  const inputSchema = z.toJSONSchema(
    z.object({
      to: z.email().optional(),
      amount: z.number().positive().max(50),
      reason: z.enum(['late', 'broken']).nullish(),
      items: z
        .array(z.object({ 'sku/id': z.string().min(2) }))
        .max(2)
        .optional(),
    }),
  )
  const ARGS = { amount: 5 }

  test.each([
    [{ amount: 51 }, 'This must be at most {limit}.', { field: 'amount', limit: '50' }],
    [{ amount: 0 }, 'This must be more than {limit}.', { field: 'amount', limit: '0' }],
    [{ amount: '6' }, 'The tool does not take this value.', { field: 'amount' }],
    [{}, 'This needs a value.', { field: 'amount' }],
    [{ ...ARGS, to: 'bo' }, 'The tool does not take this value.', { field: 'to' }],
    [{ ...ARGS, iban: 'x' }, 'The tool does not take this argument.', { field: 'iban' }],
    [
      { ...ARGS, reason: 'x' },
      'This must be one of {values}.',
      { field: 'reason', values: '"late","broken"' },
    ],
    [{ ...ARGS, items: [{ 'sku/id': 'a' }] }, 'This is too short.', { field: 'items.0.sku/id' }],
    [{ ...ARGS, items: [{}, {}, {}] }, 'This is too long.', { field: 'items' }],
    [{ amount: 13 }, 'The edited arguments are not valid:', { field: 'amount', detail: 'Unlucky' }],
    [null, 'The edited arguments were refused.', undefined],
  ])(
    '%j is refused at its field, and the call goes on waiting',
    async (editedArgs, code, values) => {
      const validate = z.object({ amount: z.number().refine((n) => n !== 13, 'Unlucky') })
      const tools = { refund: { validate, editable: true } }
      const { request, ran } = requesting({ declare: { refund: { inputSchema } }, tools })
      const { answer } = await request('refund', ARGS)
      const { why, error } = await answer('allow', { editedArgs })
      expect([why, ran]).toEqual([{ code, values }, []])
      expect(error).toContain(values?.field ?? 'refused')
      await answer('allow', { editedArgs: { amount: 6, to: 'bo@corp.example' } })
      expect(ran).toEqual([{ amount: 6, to: 'bo@corp.example' }])
    },
  )

  test('another process checks by the schema that came with the call', async () => {
    const options = { store: memoryStore(), editable: true }
    const { request, ran } = requesting(options)
    const { approvalId, consume } = await request('refund', ARGS, { found: { inputSchema } })
    const other = setup(options).gate
    const edit = (amount) =>
      other.resolve({ ...ANA, approvalId, decision: 'allow', editedArgs: { amount } })
    expect([(await edit(99)).resolved, (await edit(9)).resolved]).toEqual([false, true])
    await consume()
    expect(ran).toEqual([{ amount: 9 }])
    expect((await options.store.get(ANA.user, approvalId))?.editSchema).toBeUndefined()
  })

  const cyclic = { type: 'object', properties: {} }
  Object.assign(cyclic.properties, { a: cyclic, b: cyclic })
  const doubling = Array.from({ length: 25 }, (_, n) => [
    n,
    { allOf: Array(4).fill({ $ref: `#/$defs/${n + 1}` }) },
  ])
  const amountIs = (amount) => ({ type: 'object', properties: { amount } })

  test.each([
    ['missing', undefined],
    ['empty', {}],
    ['of an unknown type', amountIs({ type: 'money' })],
    ['mistyped', amountIs({ maximum: '50' })],
    ['elsewhere', amountIs({ $ref: 'https://a.test/amount.json' })],
    ['nowhere', amountIs({ $ref: '#/$defs/constructor' })],
    ['itself', { type: 'object', $ref: '#' }],
    ['a cyclic object', cyclic],
    [
      'endless once written out',
      { $ref: '#/$defs/0', $defs: { ...Object.fromEntries(doubling), 25: {} } },
    ],
    ['huge', amountIs({ enum: Array.from({ length: 100_000 }, (_, n) => n) })],
    ['slow to match', amountIs({ pattern: '^(\\w+\\s?)*$' })],
    ['no regular expression', amountIs({ pattern: '(' })],
  ])("a server's schema that is %s takes no edit, and a plain allow", async (_, schema) => {
    const warned = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => warned.mockRestore())
    const listed = { name: 'a', inputSchema: schema }
    const { request, ran } = requesting({ editable: true, declare: { a: listed } })
    expect(warned.mock.calls.join().includes('inputSchema of a')).toBe(schema !== undefined)
    const { accepts, answer } = await request('a', ARGS)
    const { why } = await answer('allow', { editedArgs: { amount: 6 } })
    expect([accepts?.editedArgs, why?.code, ran]).toEqual([
      false,
      'This call cannot be edited.',
      [],
    ])
    await answer('allow')
    expect(ran).toEqual([ARGS])
  })

  test("Zod's own formats can be checked", async () => {
    const formats = [
      z.uuid(),
      z.url(),
      z.iso.datetime(),
      z.iso.date(),
      z.ipv4(),
      z.e164(),
      z.base64(),
    ]
    const { request } = requesting({ editable: true })
    for (const format of [...formats, z.string().regex(/^[a-z]+(-[a-z]+)*$/)]) {
      const declaration = { inputSchema: z.toJSONSchema(z.object({ format })) }
      expect(await request('a', {}, { declaration })).toMatchObject({
        accepts: { editedArgs: true },
      })
    }
  })

  test.each([
    [{}, false],
    [{ tools: { other: { editable: true } } }, false],
    [
      { editable: true, tools: { 'ref*': { editable: false }, refund: { validate: () => true } } },
      false,
    ],
    [{ editable: true, tools: { refund: { approvers: ['finance'] } } }, false],
    [{ editable: false, tools: { refund: { editable: true } } }, true],
  ])('under %j, an edit is taken: %s', async (options, isTaken) => {
    const { request, ran } = requesting({ ...options, declare: { refund: { inputSchema } } })
    const { accepts, answer } = await request('refund', ARGS)
    await answer('allow', { editedArgs: { amount: 6 } })
    expect([accepts?.editedArgs, ran.length]).toEqual([isTaken, Number(isTaken)])
  })

  test('an edit that changed nothing is a plain allow', async () => {
    const { request, ran, trail } = requesting({ editable: true, declare: { a: { inputSchema } } })
    await (
      await request('a', { amount: 99, to: 'x' })
    ).answer('allow', { editedArgs: { to: 'x', amount: 99 } })
    expect([ran.length, (await trail()).some(({ edited }) => edited)]).toEqual([1, false])
  })
})

describe('declared reads', () => {
  const all = {
    ...declare,
    ...reads('mark_all_read', 'get_or_create', 'delete_user', 'mcp__other__get'),
    get_both: { annotations: { readOnlyHint: true, destructiveHint: true } },
    get_ticket: { annotations: { readOnlyHint: false } },
  }
  const CALLS: [string, object, object, number][] = [
    ['think', { thought: 'select a seat from the list', data: 'x' }, {}, 1],
    ['execute_query', { sql: 'select 1 from a' }, {}, 1],
    ['read_file', { path: 'README.md' }, {}, 1],
    ['read_file', { path: '.env' }, {}, 0],
    ['read_file', { path: 'a', outputPath: 'b' }, {}, 0],
    ['think', { sourceLanguage: 'de', destination: 'St. Louis' }, {}, 1],
    ['think', { destination: 'notes.txt' }, {}, 0],
    ['think', { destination: { path: '/tmp/a' } }, {}, 0],
    ['think', { destination_dir: 'out' }, {}, 0],
    ['download', { destination: 'out' }, { declaration: READ }, 0],
    ['issue_read', { method: 'get' }, {}, 0],
    ['get_page', { url: 'https://a.test' }, {}, 0],
    ['think', { command: 'ls' }, {}, 0],
    ['execute_query', { pipeline: [{ $out: 'a' }] }, {}, 0],
    ['get_user', { markAsRead: true }, {}, 0],
    ['mark_all_read', {}, {}, 0],
    ['get_or_create', {}, {}, 0],
    ['delete_user', {}, {}, 0],
    ['send_email', { to: 'a@b.test' }, { declaration: READ }, 0],
    ['crm-create-deal', {}, { declaration: READ }, 0],
    ['add', { a: 1, b: 2 }, { declaration: READ }, 1],
    ['get_update_history', {}, { declaration: READ }, 1],
    ['generate_types', {}, { declaration: READ }, 1],
    ['get_both', {}, {}, 0],
    ['get_ticket', {}, { found: READ }, 0],
    ['get_undeclared', {}, {}, 0],
    ['get_undeclared', {}, { found: READ }, 0],
    ['look', {}, { declaration: READ }, 1],
    ['list_deleted_items', {}, { declaration: READ }, 1],
    ['purge_deleted_items', {}, { declaration: READ }, 0],
    ['look', { declaration: READ, ...READ }, {}, 0],
  ]

  test.each([...CALLS, ['think', {}, { server: 'other' }, 0], ['mcp__other__get', {}, {}, 0]])(
    'after Always allow on another, %s %j %j runs %i times',
    async (name, args, more, runs) => {
      const { request, always, ran } = requesting({ declare: all })
      await always('get_user', { id: 1 })
      await request(name, args, more)
      expect(ran.length - 1).toBe(runs)
    },
  )

  test.each([
    ...CALLS,
    ['look', {}, { server: 'crm', found: READ }, 0],
    ['look', {}, { declaration: { title: 'Look' }, found: READ }, 0],
    ['think', {}, { ask: true }, 0],
  ])("under reads: 'allow', %s %j %j runs %i times", async (name, args, more, runs) => {
    const { request, ran } = requesting({ declare: all, reads: 'allow' })
    await request(name, args, more)
    expect(ran).toHaveLength(runs)
  })

  test.each([
    [{ mode: 'always-ask' }],
    [{ mode: 'deny' }],
    [{ reach: 'exact' }],
    [{ approvers: ['ops'] }],
    [{ ask: [{ id: 1 }] }],
  ])("a tool's own %j holds against both", async (think) => {
    const { request, always, ran } = requesting({ declare, reads: 'allow', tools: { think } })
    await always('issue_read', { method: 'get' })
    await request('think', { id: 1 })
    expect(ran).toEqual([{ method: 'get' }])
  })

  test('what an adapter found frees only its tool, unless its server is known', async () => {
    const { request, always, ran } = requesting()
    for (const server of [undefined, 'crm']) {
      await always('peek', { id: 1 }, { server, found: READ })
      await request('peek', { id: 2 }, { server, found: READ })
      await request('glance', { at: server }, { server, found: READ })
    }
    expect(ran).toEqual([{ id: 1 }, { id: 2 }, { id: 1 }, { id: 2 }, { at: 'crm' }])
  })

  test('a tool that is declared destructive is exact, but keeps its folder', async () => {
    const more = { declaration: { annotations: { destructiveHint: true } } }
    const { request, always, ran } = requesting()
    for (const [name, first, second] of [
      ['write_file', { path: 'src/a' }, { path: 'src/b' }],
      ['get_job', { id: 1 }, { id: 2 }],
      ['fetch', { url: 'https://a.test/1' }, { url: 'https://a.test/2' }],
      ['send_note', { to: 'a', text: 'Hello you' }, { to: 'a', text: 'Bye now' }],
    ] as const) {
      await always(name, first, more)
      await request(name, second, more)
    }
    expect([ran.length, ran[1]]).toEqual([5, { path: 'src/b' }])
  })
})

onEveryStore((storage) => {
  test("one answer covers a server's reads that wait or come later, and says so", async () => {
    const { gate, request, ran } = requesting({ store: storage()(), declare })
    const crm = { server: 'crm' }
    const waiting = [await request('think', {}, crm), await request('refund', {}, crm)]
    const first = await request('issue_read', { method: 'get' }, crm)
    expect(first.choices[1]?.parts).toEqual([
      { kind: 'read', text: 'issue_read', pinned: ['method'] },
      { kind: 'reads', text: 'crm' },
    ])
    await first.answer('allow_session')
    for (const { consume } of waiting) await consume()
    // With this many, the stores keep the list, and the gate finds a rule by its tags.
    for (let n = 0; n < 16; n++)
      await (await request('issue_read', { method: `get${n}` }, crm)).answer('allow_session')
    await request('get_user', { id: 2 }, crm)
    await request('get_page', { method: 'get' }, crm)
    await request('issue_read', { method: 'list' }, crm)
    await request('get_user', {}, crm, { ...ANA, session: 'chat-2' })
    expect([ran[1], ...ran.slice(18)]).toEqual([{}, { id: 2 }, { method: 'get' }])
    expect((await gate.listRules(ANA))[0]).toMatchObject({ toolName: '', server: 'crm' })
  })

  test('a block stops one of those reads, and Revoke all that no other rule names', async () => {
    const { gate, request, always, ran } = requesting({ store: storage()(), declare })
    await always('get_user')
    const [rule] = await gate.listRules(ANA)
    await always('issue_read', { method: 'get' })
    await (await request('read_file', { path: '.env' })).answer('deny_session')
    expect((await request('read_file', { path: 'a' })).status).toBe('denied')
    expect((await request('think')).rule?.id).toBeDefined()
    expect(ran).toHaveLength(3)
    await gate.revokeRule({ user: ANA.user, ruleId: rule!.id })
    for (const name of ['get_user', 'think', 'issue_read']) await request(name)
    await request('issue_read', { method: 'get', id: 2 })
    expect(ran.slice(3)).toEqual([{ method: 'get', id: 2 }])
  })
})
