import { describe, expect, it } from 'vitest'
import { connectAcp, OPTIONS } from '../../../test/peers/acp.ts'
import { call, messagesOf, openBench, until } from '../../../test/peers/bench.ts'
import { claimOf } from '../../core/approval/claim.ts'
import { acpAdapter } from './index.ts'

const selected = (optionId) => ({ outcome: 'selected', optionId })
const cancelled = { outcome: 'cancelled' }

describe.each([1, 2])('protocol version %i', (version) => {
  it('takes answers in any order, and Stop cancels every open request', async () => {
    const bench = openBench()
    const { remove, replies } = await connectAcp(version, bench)
    const turn = Promise.all(['a', 'b', 'c', 'd'].map((id) => remove(call(`${id}.txt`, id))))
    await bench.asked(3)
    await bench.decide(1, 'o3')
    await bench.decide(0, 'o1')
    bench.run.close('cancelled')
    await turn
    expect(replies).toEqual([selected('o3'), selected('o1'), cancelled, cancelled])
    expect(bench.statuses()).toEqual(['allowed', 'denied', 'cancelled', 'cancelled'])
    expect(bench.executed).toEqual(['a.txt'])
  })

  it('leaves the remembering to the agent, and tells a recurring id apart', async () => {
    const bench = openBench()
    const { remove } = await connectAcp(version, bench)
    await Promise.all([remove(call('a.txt')), bench.decide(0, 'o2')])
    await Promise.all([remove(call('b.txt')), bench.decide(1, 'o4')])
    const second = bench.store.get({ scope: 'turn', toolCallId: 'call_0', occurrence: 1 })
    expect(second).toMatchObject({ toolName: 'rm', args: { path: 'b.txt' }, status: 'denied' })
    expect(bench.store.rules.list()).toEqual([])
    expect(bench.executed).toEqual(['a.txt'])
  })

  it('never sends an option that was not offered', async () => {
    const bench = openBench()
    const { remove, replies } = await connectAcp(version, bench)
    const turn = remove(call('a.txt'))
    await bench.decide(0, 'allow_once')
    expect(bench.statuses()).toEqual(['pending'])
    await Promise.all([turn, bench.decide(0, 'o3')])
    expect(replies).toEqual([selected('o3')])
  })

  it('ends the card when the connection closes, and keeps a new one apart', async () => {
    const bench = openBench()
    const first = await connectAcp(version, bench)
    const lost = first.remove(call('a.txt')).catch(() => {})
    await bench.asked()
    first.close()
    const second = await connectAcp(version, bench)
    await Promise.all([lost, second.remove(call('b.txt')), bench.decide(1, 'o1')])
    expect(bench.statuses()).toEqual(['cancelled', 'allowed'])
    expect(bench.executed).toEqual(['b.txt'])
  })

  it('gives the replies of the recording', async () => {
    const file = `acp${version === 1 ? '' : '-v2'}-request-permission.jsonl`
    const { run, decide, store } = openBench()
    const adapter = acpAdapter(run)
    const replies = []
    for (const { method, params } of messagesOf(file, 'agent')) {
      if (method === 'session/update') adapter.sessionUpdate(params)
      if (method === 'session/request_permission') replies.push(adapter.requestPermission(params))
    }
    await decide(1, 'o3')
    await decide(0, 'o2')
    run.close('cancelled')
    const recorded = messagesOf(file, 'client').filter(({ result }) => result)
    const inOrder = recorded.toSorted((a, b) => a.id - b.id).map(({ result }) => result)
    expect(await Promise.all(replies)).toEqual(inOrder)
    expect(store.list().map(({ args }) => args.path)).toEqual(['a.txt', 'b.txt', 'c.txt'])
  })
})

it('needs Stop after session/cancel in version 1, which aborts no request', async () => {
  const bench = openBench()
  const { remove, replies, cancel } = await connectAcp(1, bench)
  const turn = remove(call('a.txt'))
  await bench.asked()
  await cancel()
  expect(bench.statuses()).toEqual(['pending'])
  bench.run.close('cancelled')
  await turn
  expect(replies).toEqual([cancelled])
})

it('ends only the request that a version 2 agent withdraws', async () => {
  const bench = openBench()
  const { remove } = await connectAcp(2, bench)
  const first = new AbortController()
  const withdrawn = remove(call('a.txt', 'a'), { cancellationSignal: first.signal }).catch(() => {})
  const kept = remove(call('b.txt', 'b'))
  await bench.asked(1)
  first.abort()
  await until(() => expect(bench.statuses()).toEqual(['cancelled', 'pending']))
  await Promise.all([withdrawn, kept, bench.decide(1, 'o1')])
  expect(bench.executed).toEqual(['b.txt'])
})

function ask(params, ...updates) {
  const bench = openBench()
  const adapter = acpAdapter(bench.run)
  for (const { sessionId = 's', ...fields } of updates) {
    const update = { sessionUpdate: 'tool_call_update', toolCallId: 'a', ...fields }
    adapter.sessionUpdate({ sessionId, update })
  }
  const reply = adapter.requestPermission({ sessionId: 's', options: OPTIONS, ...params })
  function report(status) {
    const update = { sessionUpdate: 'tool_call_update', toolCallId: 'a', status }
    adapter.sessionUpdate({ sessionId: 's', update })
    return claimOf(bench.store.list()[0])
  }
  return { ...bench, reply, report, approval: bench.store.list()[0] }
}

const toolCall = { toolCallId: 'a' }
const known = { name: 'rm', title: 'Remove it', rawInput: { path: 'a.txt' } }

describe('the call that is shown', () => {
  it('is the request merged over earlier updates', () => {
    const request = { toolCall: { ...toolCall, rawInput: { path: 'b.txt' } } }
    const { approval } = ask(request, known, { title: 'Remove b' })
    expect(approval).toMatchObject({ toolName: 'rm', args: { path: 'b.txt' } })
    expect(approval.declaration.title).toBe('Remove b')
    expect(approval.accepts).toEqual({ reason: false })
  })

  it('keeps a field set to null in version 1, and clears it in version 2', () => {
    const v2 = { title: 'Go on?', subject: { type: 'tool_call', toolCall } }
    expect(ask({ toolCall }, known, { rawInput: null }).approval.args).toEqual(known.rawInput)
    expect(ask(v2, known, { rawInput: null }).approval.args).toBeNull()
  })

  it.each([
    ['a call that has ended', [known, { status: 'completed' }]],
    ['another session', [{ ...known, sessionId: 'other' }]],
    ['an earlier announcement', [known, { sessionUpdate: 'tool_call' }]],
  ])('takes nothing from %s', (_name, updates) => {
    const { approval } = ask({ toolCall }, ...updates)
    expect(approval).toMatchObject({ toolName: '', args: undefined, status: 'pending' })
  })

  it('counts an ungated call with the same id', () => {
    const earlier = [known, { status: 'completed' }, { rawOutput: 'late' }]
    expect(ask({ toolCall }, ...earlier, { status: 'pending' }).approval.occurrence).toBe(1)
  })

  it('is a diff or the locations when there is no input, under its title', () => {
    const diff = { path: '/a', oldText: 'x', newText: 'y' }
    const edit = ask({ toolCall }, { title: 'Edit a', content: [{ type: 'diff', ...diff }] })
    expect(edit.approval).toMatchObject({ toolName: 'Edit a', args: diff, message: undefined })
    const locations = [{ path: '/a' }]
    expect(ask({ toolCall }, { locations, rawInput: {} }).approval.args).toEqual({ locations })
  })

  it('follows each kind of version 2 subject', () => {
    const args = { command: 'ls', cwd: '/project' }
    const command = ask({ title: 'Run?', subject: { type: 'command', ...args, ...toolCall } })
    expect(command.approval).toMatchObject({ toolName: 'terminal', args, toolCallId: 'a' })
    const subject = { type: '_deploy', target: 'production' }
    expect(ask({ title: 'Deploy?', subject }).approval.args).toEqual(subject)
    const { approval } = ask({ title: 'Go on?', description: 'It costs more.' })
    expect(approval).toMatchObject({ message: 'Go on?\nIt costs more.', toolCallId: undefined })
  })
})

describe('a diff', () => {
  const diff = (oldText, path = '/a') => ({ path, oldText, newText: 'new' })
  const write = { file_path: '/a', content: 'new' }
  const edit = { file_path: '/a', old_string: 'old', new_string: 'new' }
  const two = [diff('old'), diff(null, '/b')]

  it.each([
    ['adds the old text to a write', write, [diff('old')], { ...write, oldText: 'old' }],
    ['adds nothing to a write without it', write, [diff(null)], write],
    ['adds nothing to an edit that has it', edit, [diff('old')], edit],
    ['stands beside any other input', { id: 7 }, two, { id: 7, changes: two }],
    ['stands beside a write of another file', write, [two[1]], { ...write, changes: [two[1]] }],
    [
      'hides no field of the input',
      { changes: 2 },
      two,
      { rawInput: { changes: 2 }, changes: two },
    ],
    ['stands alone for several files', undefined, two, { changes: two }],
    ['leaves missing old text unknown, and not empty', undefined, [diff(undefined)], diff(null)],
  ])('%s', (_name, rawInput, diffs, args) => {
    const content = diffs.map((one) => ({ type: 'diff', ...one }))
    expect(ask({ toolCall }, { rawInput, content }).approval.args).toEqual(args)
  })

  it('is drawn, and so is each block of another kind, as fields', () => {
    const others = [
      { type: 'terminal', terminalId: 't' },
      { type: '_cost', euros: 40 },
      { type: 'diff', changes: [{ path: '/b' }], patch: { format: '_vcdiff', text: '00' } },
    ]
    const content = [{ type: 'diff', ...diff('old') }, ...others]
    const { args, facts } = ask({ toolCall }, { content }).approval
    expect([args, facts]).toEqual([diff('old'), { content: others }])
  })

  it.each([[undefined], [{ id: 7 }]])(
    'of version 2 comes through the real SDK in chunks, beside the input %j',
    async (rawInput) => {
      const bench = openBench()
      const { remove } = await connectAcp(2, bench)
      const changes = ['/a', '/b'].map((path) => ({ operation: 'modify', path }))
      const patchOf = (path) => `diff --git ${path} ${path}\n@@ -1 +1 @@\n-old\n+new\n`
      const chunks = [
        { type: 'content', content: { type: 'text', text: 'This cannot be undone.' } },
        ...changes.map((change) => ({
          type: 'diff',
          changes: [change],
          patch: { format: 'git_patch', text: patchOf(change.path) },
        })),
      ]
      const turn = remove({ ...call('a.txt'), shown: { rawInput }, chunks })
      const { args, message } = await bench.asked()
      expect(args).toEqual({ ...rawInput, changes, patch: patchOf('/a') + patchOf('/b') })
      expect(message).toBe('Go on?\nThis cannot be undone.')
      await Promise.all([turn, bench.decide(0, 'o1')])
      expect(bench.executed).toEqual(['a.txt'])
    },
  )
})

describe('beside the input, the card has', () => {
  it('the words and the files that it leaves out', () => {
    const text = (words) => ({ type: 'content', content: { type: 'text', text: words } })
    const locations = [{ path: 'a.txt' }, { path: '/etc/hosts' }]
    const content = [text('a.txt'), text('It is outside the project.')]
    expect(ask({ toolCall }, { ...known, content, locations }).approval).toMatchObject({
      args: known.rawInput,
      message: 'It is outside the project.',
      facts: { locations: [locations[1]] },
    })
  })

  it('what the agent says while it waits', async () => {
    const bench = openBench()
    const { remove, tell } = await connectAcp(2, bench)
    const turn = remove(call('a.txt', 'a'))
    await bench.asked()
    const content = { type: 'content', content: { type: 'text', text: 'It has no backup.' } }
    const input = { path: 'a.txt', recursive: true }
    await tell({ sessionUpdate: 'tool_call_content_chunk', ...toolCall, content })
    await tell({ sessionUpdate: 'tool_call_update', ...toolCall, rawInput: input })
    const facts = { update: { input, text: 'It has no backup.' } }
    await until(() => expect(bench.store.list()).toMatchObject([{ status: 'pending', facts }]))
    await Promise.all([turn, bench.decide(0, 'o1')])
    expect(bench.executed).toEqual(['a.txt'])
  })

  it('a long title whole', () => {
    const title = 'Remove it\nand all of its backups'
    const { message, declaration } = ask({ toolCall }, { ...known, title }).approval
    expect([message, declaration?.title]).toEqual([title, undefined])
  })

  it.each([
    ['read', { readOnlyHint: true }],
    ['delete', { readOnlyHint: false, destructiveHint: true }],
    ['_other', undefined],
  ])('the hints of kind %s', (kind, annotations) => {
    const { declaration } = ask({ toolCall }, { ...known, kind }).approval
    expect(declaration.annotations).toEqual(annotations)
  })
})

describe('what the card claims', () => {
  it('follows an allowed call, and keeps the choice', async () => {
    const { decide, report, asked } = ask({ toolCall }, known)
    await decide(0, 'o2')
    const claims = ['pending', 'in_progress', 'failed'].map(report)
    expect(claims).toEqual(['allowed', 'running', 'failed'])
    expect(await asked()).toMatchObject({ status: 'allowed', choice: { id: 'o2' } })
  })

  it('is never "did not run" after an allow, whatever Stop does', async () => {
    const { decide, report, run } = ask({ toolCall }, known)
    await decide(0, 'o1')
    run.close('cancelled')
    expect([report(undefined), report('completed')]).toEqual(['allowed', 'done'])
  })

  it('is that it may have run, where the agent finishes without an answer', async () => {
    const { report, reply, run } = ask({ toolCall }, known)
    report('completed')
    run.close('cancelled')
    expect(await reply).toEqual({ outcome: cancelled })
    expect(report(undefined)).toBe('may-have-run')
  })

  it('is that it may have run, where the agent completes a call that was denied', async () => {
    const { decide, report } = ask({ toolCall }, known)
    await decide(0, 'o3')
    report('completed')
    await until(() => expect(report(undefined)).toBe('may-have-run'))
  })
})

describe('options', () => {
  it('pass through with their ids and names, repeated kinds too', () => {
    const options = [...OPTIONS, { optionId: 'o5', name: 'Allow in a sandbox', kind: 'allow_once' }]
    expect(ask({ toolCall, options }).approval.choices).toEqual([
      { id: 'o1', label: 'Allow', effect: 'allow' },
      { id: 'o2', label: 'Always allow', effect: 'allow', remember: 'always' },
      { id: 'o3', label: 'Reject', effect: 'deny' },
      { id: 'o4', label: 'Always reject', effect: 'deny', remember: 'always' },
      { id: 'o5', label: 'Allow in a sandbox', effect: 'allow' },
    ])
  })

  it('are left out if their kind is unknown', () => {
    const options = [{ optionId: 'x', name: 'Maybe', kind: 'constructor' }, OPTIONS[2]]
    expect(ask({ toolCall, options }).choiceIds()).toEqual(['o3'])
  })

  it.each([[[OPTIONS[0]]], [[]]])('%j get a Deny that cancels', async (options) => {
    const { approval, decide, reply, statuses } = ask({ toolCall, options })
    await decide(0, approval.choices.find(({ effect }) => effect === 'deny').id)
    expect(await reply).toEqual({ outcome: cancelled })
    expect(statuses()).toEqual(['cancelled'])
  })
})

it.each([
  [{ toolCall, options: undefined }, 'needs options'],
  [{ toolCall, options: [null] }, 'needs options'],
  [{ toolCall, options: [OPTIONS[0], { ...OPTIONS[2], optionId: 'o1' }] }, 'optionId of its own'],
  [{ toolCall: {} }, 'toolCallId'],
])('refuses the malformed request %j', async (params, problem) => {
  const { reply, statuses } = ask(params)
  await expect(reply).rejects.toThrow(problem)
  expect(statuses()).toEqual([])
})
