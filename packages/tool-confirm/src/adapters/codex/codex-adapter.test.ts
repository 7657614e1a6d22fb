import { describe, expect, it } from 'vitest'
import { openBench } from '../../../test/peers/bench.ts'
import { codexCase, replayCodex } from '../../../test/peers/codex.ts'
import { claimOf } from '../../core/approval/claim.ts'
import { codexAdapter } from './index.ts'

describe('on recordings of the real Codex', () => {
  it.each([
    ['allow', 'allow_once', 'allowed', 'done'],
    ['always', 'allow_always', 'allowed', 'done'],
    ['raw-decline', 'deny_once', 'denied', 'not-run'],
    ['deny', 'cancel', 'cancelled', 'not-run'],
    ['stop', 'stop', 'cancelled', 'not-run'],
    ['interrupt', undefined, 'cancelled', 'not-run'],
    ['patch', 'allow_once', 'allowed', 'done'],
    ['mcp-deny', 'deny_once', 'denied', 'not-run'],
    ['mcp-session', 'allow_session', 'allowed', 'done'],
  ])('%s: %s gives the recorded reply, and ends %s, %s', async (name, press, status, claim) => {
    const { replies, recorded, store, approval } = await replayCodex(name, press)
    expect(replies).toEqual(recorded)
    expect(store.list()).toHaveLength(1)
    expect([approval.status, claimOf(approval)]).toEqual([status, claim])
    expect(approval.toolCallId).toBe(codexCase(name)[0].message.params.item.id)
  })

  it.each(['patch-interrupt', 'mcp-interrupt'])(
    '%s: the end of the turn ends the card',
    async (name) => {
      expect(claimOf((await replayCodex(name)).approval)).toBe('not-run')
    },
  )

  it('keeps the choice on a command that failed', async () => {
    const { approval } = await replayCodex('failed', 'allow_once')
    expect(approval).toMatchObject({ execution: 'failed', choice: { id: 'allow_once' } })
  })

  it('shows a file change with the diff of the earlier item', async () => {
    const { approval, replies } = await replayCodex('patch-update', 'deny_once')
    const diff = '@@ -1,2 +1,2 @@\n-one\n+1\n two\n'
    expect(approval.args).toMatchObject({ changes: [{ path: '/w/scratch/a', diff }] })
    expect(approval.choices[1]).toMatchObject({ id: 'allow_session', covers: '/w/scratch/a' })
    expect(replies).toEqual([{ decision: 'decline' }])
  })

  it('shows where a command runs', async () => {
    const { approval } = await replayCodex('allow', 'allow_once')
    const command = "/bin/bash -c 'touch marker'"
    expect(approval.args).toEqual({ command, cwd: '/w/scratch', environmentId: 'local' })
  })

  it('declares an MCP tool as Codex describes it', async () => {
    expect((await replayCodex('mcp-deny', 'deny_once')).approval).toMatchObject({
      toolName: 'mark',
      server: 'files',
      declaration: { description: 'Makes a marker.', annotations: { destructiveHint: true } },
    })
  })

  const { fileSystem } = codexCase('permissions')[0].message.params.permissions

  it.each([
    ['allow_once', { permissions: { fileSystem }, scope: 'turn' }],
    ['allow_session', { permissions: { fileSystem }, scope: 'session' }],
    ['deny_once', { permissions: {}, scope: 'turn' }],
    ['stop', { permissions: {}, scope: 'turn' }],
  ])('shows a request for permissions, and answers %s', async (press, reply) => {
    const { approval, replies } = await replayCodex('permissions', press)
    expect(approval.args).toEqual({ fileSystem, cwd: '/w/scratch', environmentId: 'local' })
    expect(approval.choices[0].label).toBe('Allow for this turn')
    expect(replies).toEqual([reply])
  })

  it('says that a call ran where another client allowed it', async () => {
    for (const press of [undefined, 'deny_once', 'stop']) {
      const { approval } = await replayCodex('allow', press)
      expect([claimOf(approval), approval.choice]).toEqual(['done', undefined])
    }
  })

  it('says that an allowed call did not run where Codex declined it after all', async () => {
    const { approval } = await replayCodex('stop', 'allow_once')
    expect([approval.status, claimOf(approval)]).toEqual(['allowed', 'not-run'])
  })
})

/** An adapter, and the messages of a recorded case to hand it in any order. */
function open(name) {
  const bench = openBench()
  const incoming = codexCase(name).filter(({ dir }) => dir === 'in')
  const [started, asking, resolved, completed] = incoming.map(({ message }) => message)
  const claims = () => bench.store.list().map(claimOf)
  return { ...bench, ...codexAdapter(bench.run), started, asking, resolved, completed, claims }
}

const withParams = (message, params) => ({ ...message, params: { ...message.params, ...params } })

it('says that a call may have run between a resolution from elsewhere and its verdict', () => {
  const { notification, request, started, asking, resolved, claims } = open('allow')
  notification(started)
  void request(asking)
  notification(withParams(resolved, { requestId: 99 }))
  expect(claims()).toEqual(['waiting'])
  notification(resolved)
  expect(claims()).toEqual(['may-have-run'])
})

it.each(['allow', 'patch', 'mcp-deny'])('shows what else a request says: %s', (name) => {
  const { notification, request, store, started, asking } = open(name)
  const more = { environmentId: 'production', risk: 'high' }
  notification(started)
  void request(withParams(asking, { ...more, _meta: { ...asking.params._meta, risk: 'high' } }))
  const [{ args, facts }] = store.list()
  expect({ ...args, ...facts }).toMatchObject(more)
})

it('says that a command runs once it has output', async () => {
  const { notification, request, decide, started, asking, claims } = open('allow')
  notification(started)
  await Promise.all([request(asking), decide(0, 'allow_once')])
  expect(claims()).toEqual(['allowed'])
  notification({ method: 'item/commandExecution/outputDelta', params: asking.params })
  expect(claims()).toEqual(['running'])
})

it("takes nothing from another thread's item or turn", () => {
  const { notification, request, started, asking, completed, claims } = open('allow')
  notification(started)
  void request(asking)
  notification(withParams(completed, { threadId: 'other' }))
  notification({ method: 'turn/completed', params: { threadId: 'other', turn: { id: 'other' } } })
  expect(claims()).toEqual(['waiting'])
})

it("does not give an item's verdict to a request about a part of it", async () => {
  const { notification, request, decide, started, asking, completed, claims } = open('stop')
  notification(started)
  await Promise.all([request(withParams(asking, { approvalId: 'a' })), decide(0, 'allow_once')])
  notification(completed)
  expect(claims()).toEqual(['allowed'])
})

it('tells apart two items of one id', async () => {
  const { notification, request, decide, store, started, asking, completed, claims } = open('allow')
  notification(started)
  await Promise.all([request(asking), decide(0, 'allow_once')])
  notification(completed)
  notification(started)
  void request({ ...asking, id: 1 })
  expect(claims()).toEqual(['done', 'waiting'])
  expect(store.list().map(({ occurrence }) => occurrence)).toEqual([0, 1])
})

it('ties an elicitation to no tool call where two would fit', () => {
  const { notification, request, store, started, asking } = open('mcp-deny')
  notification(started)
  notification(withParams(started, { item: { ...started.params.item, id: 'twin' } }))
  void request(asking)
  expect(store.list()).toMatchObject([{ status: 'pending', toolCallId: undefined }])
})

it('offers no allow for a file change whose diff it has not seen', () => {
  const { request, choiceIds, store, asking } = open('patch')
  void request(asking)
  expect(choiceIds()).toEqual(['deny_once', 'cancel'])
  expect(store.list()[0].message).toContain('did not say what it would change')
})

it('shows the latest diff, a move and a folder that the change would open', () => {
  const { notification, request, store, started, asking } = open('patch')
  const changes = [{ path: '/a', kind: { type: 'update', move_path: '/b' }, diff: '' }]
  notification(started)
  notification({ method: 'item/fileChange/patchUpdated', params: { ...asking.params, changes } })
  void request(withParams(asking, { grantRoot: '/srv' }))
  const [{ args, choices }] = store.list()
  expect([args, choices[1].covers]).toEqual([{ changes, grantRoot: '/srv' }, '/a, /b, /srv/…'])
})

it('asks once about a request that is sent again', async () => {
  const { request, decide, asking, claims } = open('allow')
  const replies = Promise.all([request(asking), request(structuredClone(asking))])
  await decide(0, 'allow_once')
  expect(await replies).toEqual([{ decision: 'accept' }, { decision: 'accept' }])
  expect(claims()).toHaveLength(1)
})

it.each([
  ['item/tool/requestUserInput', { questions: [] }],
  ['mcpServer/elicitation/request', { mode: 'url', message: 'Sign in' }],
  ['constructor', undefined],
])('leaves %s to the host', async (method, params) => {
  const { request, claims } = open('allow')
  expect(await request({ id: 0, method, params })).toBeUndefined()
  expect(claims()).toEqual([])
})

it.each([
  [undefined, 'the whole message'],
  [{ itemId: 'a', command: 'ls' }, 'the whole message'],
  [{ id: 0, method: 'item/fileChange/requestApproval' }, 'itemId'],
  [{ id: 0, method: 'item/permissions/requestApproval', params: { itemId: 'a' } }, 'permissions'],
])('refuses %j by name', async (message, problem) => {
  await expect(open('allow').request(message)).rejects.toThrow(problem)
})
