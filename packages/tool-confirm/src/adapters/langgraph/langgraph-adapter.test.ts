import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { call, faultyLine, openBench, until } from '../../../test/peers/bench.ts'
import { createGraph, MODES } from '../../../test/peers/langgraph.ts'
import { claimOf } from '../../core/index.ts'
import { langGraphAdapter } from './index.ts'

const a = call('a.txt')
const b = call('b.txt', 'call_1')
const toolMessages = ({ messages }) => messages.filter(({ type }) => type === 'tool')
const overHttp = (value) => JSON.parse(JSON.stringify(value))

async function start(mode, steps, options = {}) {
  const bench = openBench({ tools: { rm: { reach: 'tool' } } })
  const line = faultyLine()
  const graph = createGraph(mode, { steps, execute: bench.execute, carry: line.carry, ...options })
  const adapter = langGraphAdapter(bench.run, { resume: graph.resume })
  const paused = await graph.say()
  /** What another tab would send. */
  const answerElsewhere = (decision) =>
    graph.resume({
      [paused.__interrupt__[0].id]: mode === 'batched' ? { decisions: [decision] } : decision,
    })
  const done = adapter.answer(paused)
  return { ...bench, ...line, ...graph, adapter, paused, answerElsewhere, done }
}

describe.each(MODES)('%s mode', (mode) => {
  it('approves, rejects with a message and edits, in one keyed resume', async () => {
    const ungated = { ...call('.', 'call_ls'), name: 'ls' }
    const turn = await start(mode, [[ungated, a, b, call('c.txt', 'call_2')]])
    const labels = turn.store.list().map(({ toolCallId }) => toolCallId)
    expect(labels).toEqual(['call_0', 'call_1', 'call_2'])
    await turn.decide(2, 'allow_once', { editedArgs: { path: 'd.txt' } })
    await turn.decide(1, 'deny_once', { reason: 'Keep b.txt' })
    await turn.decide(0, 'allow_once')
    const result = await turn.done
    expect(turn.resumes.map(Object.keys)).toEqual([turn.paused.__interrupt__.map(({ id }) => id)])
    expect(turn.executed.toSorted((x, y) => x.localeCompare(y))).toEqual(['a.txt', 'd.txt'])
    expect(turn.statuses()).toEqual(['allowed', 'denied', 'allowed'])
    expect(toolMessages(result).map(({ content }) => content)).toContain('Keep b.txt')
    expect(result.__interrupt__).toBeUndefined()
  })

  it('sends nothing on Stop, and the next message works', async () => {
    const { run, decide, done, paused, resumes, executed, say } = await start(mode, [[a, b]])
    await decide(0, 'allow_once')
    run.close('cancelled')
    expect(await done).toBe(paused)
    expect((await say('Never mind')).__interrupt__).toBeUndefined()
    expect([resumes, executed]).toEqual([[], []])
  })

  it('reports a resume that was in flight at Stop, and sends no other', async () => {
    const turn = await start(mode, [[a], [b]])
    const release = turn.holdReply()
    void turn.decide(0, 'allow_once')
    await until(() => expect(turn.executed).toEqual(['a.txt']))
    turn.run.close('cancelled')
    expect(turn.statuses()).toEqual(['unknown'])
    release()
    expect(toolMessages(await turn.done)).toHaveLength(1)
    expect([turn.resumes.length, turn.statuses()]).toEqual([1, ['allowed', 'cancelled']])
  })

  it('reads unknown, and resolves, when Stop aborts the resume as the tool runs', async () => {
    const { run, decide, statuses } = openBench()
    const execute = () => run.close('cancelled')
    const graph = createGraph(mode, { steps: [[a]], execute, signal: run.signal })
    const paused = await graph.say()
    const done = langGraphAdapter(run, { resume: graph.resume }).answer(paused)
    await decide(0, 'allow_once')
    expect(await done).toBe(paused)
    expect(statuses()).toEqual(['unknown'])
  })

  it('tells apart a gated and an ungated call of one tool', async () => {
    const when = ({ toolCall }) => toolCall.args.path === 'b.txt'
    const review = { allowedDecisions: ['approve', 'reject'], when, description: 'It is shared.' }
    const { asked } = await start(mode, [[a, b]], { review })
    expect(await asked()).toMatchObject({
      toolCallId: 'call_1',
      message: 'It is shared.',
      accepts: { reason: true, editedArgs: false },
    })
  })

  it('counts the occurrences of a tool call id', async () => {
    const { decide, asked } = await start(mode, [[a], [call('b.txt')]])
    await decide(0, 'allow_once')
    expect(await asked(1)).toMatchObject({ toolCallId: 'call_0', occurrence: 1 })
  })

  it('lets a local rule answer later steps', async () => {
    const { decide, done, asked, executed } = await start(mode, [[a], [b]])
    await Promise.all([decide(0, 'allow_session'), done])
    expect(await asked(1)).toMatchObject({ by: 'rule', message: undefined })
    expect(executed).toEqual(['a.txt', 'b.txt'])
  })

  it.each([
    [['approve'], ['allow_once'], ['a.txt']],
    [['edit', 'respond'], ['allow_once'], ['a.txt']],
    [['reject'], ['deny_once'], []],
  ])('offers for %j only %j', async (allowedDecisions, ids, ran) => {
    const turn = await start(mode, [[a]], { review: { allowedDecisions } })
    expect(turn.choiceIds()).toEqual(ids)
    await Promise.all([turn.decide(0, ids[0]), turn.done])
    expect(turn.executed).toEqual(ran)
  })

  it.each([[null], ['c.txt'], [['c.txt']]])('never sends the edit %j', async (editedArgs) => {
    const { decide, asked, done, resumes, executed, statuses } = await start(mode, [[a]])
    await decide(0, 'allow_once', { editedArgs })
    expect((await asked()).error).toContain('must be of type object')
    expect(resumes).toEqual([])
    await Promise.all([decide(0, 'deny_once'), done])
    expect([executed, statuses()]).toEqual([[], ['denied']])
  })

  it('reads cancelled when Stop follows an edit that never left', async () => {
    const { run, decide, done, statuses } = await start(mode, [[a]])
    await decide(0, 'allow_once', { editedArgs: 1 })
    run.close('cancelled')
    await done
    expect(statuses()).toEqual(['cancelled'])
  })

  it('gives every call of answer() the last result, and resumes once', async () => {
    const { run, adapter, resume, paused, decide, done, resumes } = await start(mode, [[a], [b]])
    const twin = langGraphAdapter(run, { resume }).answer(overHttp(paused))
    await decide(0, 'allow_once')
    await decide(1, 'deny_once')
    const last = await done
    expect(await twin).toBe(last)
    expect(await adapter.answer(paused)).toBe(last)
    expect(resumes).toHaveLength(2)
  })

  it.each([
    ['approve', 'deny_once', 'allowed', ['a.txt']],
    ['reject', 'allow_once', 'denied', []],
  ])("reports another tab's %s over a late %s", async (type, choiceId, status, ran) => {
    const { answerElsewhere, decide, done, asked, executed } = await start(mode, [[a]])
    await answerElsewhere({ type })
    await Promise.all([decide(0, choiceId), done])
    expect(await asked()).toMatchObject({ status, by: undefined })
    expect(executed).toEqual(ran)
  })

  it('does not say "did not run" on Stop, as another tab can still allow the call', async () => {
    const { run, answerElsewhere, asked, executed } = await start(mode, [[a]])
    run.close('cancelled')
    await answerElsewhere({ type: 'approve' })
    expect([claimOf(await asked()), executed]).toEqual(['ended-here', ['a.txt']])
  })

  it('says that an allowed tool ran, and that a denied one did not', async () => {
    const { decide, done, store, executed } = await start(mode, [[a, b]])
    await decide(0, 'allow_once')
    await Promise.all([decide(1, 'deny_once'), done])
    expect([store.list().map(claimOf), executed]).toEqual([['done', 'not-run'], ['a.txt']])
  })

  it("never shows the original arguments as run, after another tab's edit", async () => {
    const { answerElsewhere, decide, done, asked, executed } = await start(mode, [[a]])
    const edited = { name: 'rm', args: { path: 'c.txt' } }
    await answerElsewhere({ type: 'edit', editedAction: edited, edited_action: edited })
    await Promise.all([decide(0, 'allow_once'), done])
    const shown = mode === 'batched' ? { editedArgs: edited.args } : { status: 'unknown' }
    expect(await asked()).toMatchObject(shown)
    expect(executed).toEqual(['c.txt'])
  })

  it('never shows its own edit as run, after another tab has approved the call', async () => {
    const { answerElsewhere, decide, done, asked, executed } = await start(mode, [[a]])
    await answerElsewhere({ type: 'approve' })
    await Promise.all([decide(0, 'allow_once', { editedArgs: { path: 'c.txt' } }), done])
    expect([(await asked()).editedArgs, executed]).toEqual([undefined, ['a.txt']])
  })

  it('takes a 403 as a refusal, after which nothing "may have run"', async () => {
    const carry = () => Promise.reject(Object.assign(new Error('Not yours'), { status: 403 }))
    const { run, decide, asked, executed } = await start(mode, [[a]], { carry })
    await decide(0, 'allow_once')
    expect(await asked()).toMatchObject({ error: 'Not yours', refused: true, retryable: false })
    run.close('cancelled')
    expect([claimOf(await asked()), executed]).toEqual(['ended-here', []])
  })

  it('reads cancelled when a new message has dropped the interrupt', async () => {
    const { say, decide, done, statuses, executed } = await start(mode, [[a]])
    await say('Something else')
    await Promise.all([decide(0, 'allow_once'), done])
    expect([statuses(), executed]).toEqual([['cancelled'], []])
  })
})

it('fills the place of a batched call that ended unanswered with a rejection', async () => {
  const { run, asked, decide, done, executed } = await start('batched', [[a, b]])
  run.settle({ approvalId: (await asked()).approvalId, status: 'cancelled' })
  await Promise.all([decide(1, 'allow_once'), done])
  expect(executed).toEqual(['b.txt'])
})

it('reads cancelled for an allowed call that LangChain skips because its id recurs', async () => {
  const { decide, done, executed, statuses } = await start('batched', [[a], [b, call('c.txt')]])
  for (const index of [0, 1, 2]) await decide(index, 'allow_once')
  await done
  expect(executed).toEqual(['a.txt', 'b.txt'])
  expect(statuses()).toEqual(['allowed', 'allowed', 'cancelled'])
})

describe('only in batched mode', () => {
  it.each([
    ['loseRequest', 'allow_session', 'deny_once', 'denied', []],
    ['loseRequest', 'allow_once', 'allow_once', 'allowed', ['a.txt']],
    ['loseReply', 'allow_once', 'allow_once', 'allowed', ['a.txt']],
    ['loseReply', 'allow_once', 'deny_once', 'allowed', ['a.txt']],
    ['loseReply', 'deny_once', 'allow_session', 'denied', []],
  ])('after %s, %s then %s reads %s', async (fault, first, second, status, ran) => {
    const turn = await start('batched', [[a]])
    turn[fault]()
    await turn.decide(0, first)
    expect(await turn.asked()).toMatchObject({ status: 'pending', error: 'Failed to fetch' })
    await Promise.all([turn.decide(0, second), turn.done])
    expect([turn.statuses(), turn.executed, turn.store.rules.list()]).toEqual([[status], ran, []])
  })

  it('shows the edit that ran when its reply was lost and Deny followed', async () => {
    const { loseReply, decide, done, asked } = await start('batched', [[a]])
    loseReply()
    await decide(0, 'allow_once', { editedArgs: { path: 'c.txt' } })
    await Promise.all([decide(0, 'deny_once'), done])
    expect(await asked()).toMatchObject({ status: 'allowed', editedArgs: { path: 'c.txt' } })
  })
})

describe('only in per_call mode', () => {
  it.each([
    [{ path: 3 }, 'args.path must be of type string', 0],
    [{}, 'args must have "path"', 0],
    [{ path: 'c.txt', force: true }, 'args.force is not an argument', 0],
    [{ path: '' }, 'too_small', 1],
  ])('the edit %j is refused, and can be corrected', async (editedArgs, problem, sent) => {
    const { decide, asked, done, resumes, executed } = await start('per_call', [[a]])
    await decide(0, 'allow_once', { editedArgs })
    expect((await asked()).error).toContain(problem)
    expect(resumes).toHaveLength(sent)
    await Promise.all([decide(0, 'allow_once', { editedArgs: { path: 'c.txt' } }), done])
    expect(executed).toEqual(['c.txt'])
  })

  /** Its tool throws what a schema of the tool's own would. */
  async function startThrowing(wrap) {
    const bench = openBench()
    function execute(path) {
      bench.execute(path)
      z.number().parse(path)
    }
    const graph = createGraph('per_call', { steps: [[a]], execute })
    async function stored() {
      const { values, tasks } = await graph.state()
      return { ...values, tasks, __interrupt__: tasks.flatMap(({ interrupts }) => interrupts) }
    }
    const resume = (value) => wrap(graph.resume(value), stored)
    const done = langGraphAdapter(bench.run, { resume }).answer(await graph.say())
    return { ...bench, resume, stored, done }
  }

  it.each([
    ['in process', (reply) => reply],
    ['over HTTP', (reply) => reply.catch(() => Promise.reject(new Error('HTTP 500')))],
    ['behind a route that replies with the state', (reply, stored) => reply.catch(stored)],
  ])('a tool that throws %s is not run again, also after a reload', async (_name, wrap) => {
    const { decide, done, statuses, executed, resume, stored } = await startThrowing(wrap)
    const edit = { editedArgs: { path: 'c.txt' } }
    await Promise.all([decide(0, 'allow_once', edit), expect(done).rejects.toThrow(Error)])
    await decide(0, 'deny_once')
    const reloaded = langGraphAdapter(openBench().run, { resume })
    await expect(reloaded.answer(await stored())).rejects.toThrow('run it again')
    expect([executed, statuses()]).toEqual([['c.txt'], ['unknown']])
  })

  it.each([
    ['loseRequest', 'deny_once', 'allow_once', 'allowed', ['a.txt']],
    ['loseReply', 'deny_once', 'allow_session', 'denied', []],
    ['loseRequest', 'allow_session', 'deny_once', 'unknown', []],
    ['loseReply', 'allow_once', 'allow_once', 'unknown', ['a.txt']],
  ])('after %s, %s then %s reads %s', async (fault, first, second, status, ran) => {
    const turn = await start('per_call', [[a]])
    const ended = turn.done.catch(() => {})
    turn[fault]()
    await turn.decide(0, first)
    await Promise.all([turn.decide(0, second), ended])
    expect([turn.statuses(), turn.executed, turn.store.rules.list()]).toEqual([[status], ran, []])
  })

  it("an answered interrupt that the thread's state still lists gets no buttons", async () => {
    const { answerElsewhere, state, resume, executed } = await start('per_call', [[a, b]])
    await answerElsewhere({ type: 'approve' })
    const { values, tasks } = await state()
    const reloaded = openBench()
    const __interrupt__ = tasks.flatMap(({ interrupts }) => interrupts)
    const done = langGraphAdapter(reloaded.run, { resume }).answer({ ...values, __interrupt__ })
    expect(reloaded.statuses()).toEqual(['allowed', 'pending'])
    await Promise.all([reloaded.decide(1, 'deny_once'), done])
    expect(executed).toEqual(['a.txt'])
  })
})
