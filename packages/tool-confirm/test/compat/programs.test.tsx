import { act, fireEvent, render, screen } from '@testing-library/react'
import {
  createConfirmationStore,
  ToolConfirmationControls,
  ToolConfirmationProvider,
} from 'tool-confirm'
import { createGate } from 'tool-confirm/server'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ownPreview } from './own-preview.tsx'
import { ownStore } from './own-store.ts'

it('runs a gate on a GateStore written for 0.2.0', async () => {
  const who = { user: 'ana', session: 'chat' }
  const gate = createGate({ store: ownStore() })
  onTestFinished(() => gate.close())
  const decisions = ['deny_once', 'allow_session', 'deny_once']
  function emit({ awaiting_confirmation, approval_id: approvalId }) {
    if (awaiting_confirmation)
      void gate.resolve({ ...who, approvalId, decision: decisions.shift() })
  }
  const execute = vi.fn()
  const call = async () => (await gate.openRun({ ...who, emit }).guard('list', execute)({})).status

  expect([await call(), await call(), await call()]).toEqual(['denied', 'done', 'done'])
  const [rule] = await gate.listRules(who)
  await gate.revokeRule({ user: who.user, ruleId: rule.id })
  expect(await call()).toBe('denied')

  expect(execute).toHaveBeenCalledTimes(2)
  const { events } = await gate.readAudit({ user: who.user })
  const deciders = events.filter(({ type }) => type === 'decided').map(({ by }) => by)
  expect(deciders).toEqual(['user', 'rule', 'user', 'user'])
})

it("obeys, lists and revokes rules that 0.1.0 left in a host's own store", async () => {
  const who = { user: 'ana', session: 'chat' }
  const stored = (id, effect, toolName, reach, key) => {
    const match = { reach, keys: [key], context: '{}' }
    return { id, effect, ...who, toolName, match, covers: key, createdAt: 1 }
  }
  const rules = [
    stored('a', 'allow', 'sh', 'command', 'git log'),
    stored('b', 'deny', 'rm', 'tool', 'rm'),
  ]
  const gate = createGate({ store: ownStore({ approvals: {}, rules, revision: 2, events: [] }) })
  onTestFinished(() => gate.close())
  const status = async (toolName, command) =>
    (await gate.openRun(who).request({ toolName, args: { command } })).status

  expect([
    await status('sh', 'git log -3'),
    await status('sh', 'git push'),
    await status('rm', ''),
  ]).toEqual(['allowed', 'pending', 'denied'])
  expect((await gate.listRules(who)).map(({ match }) => match.parts[0].text)).toEqual([
    'git log',
    'rm',
  ])
  await gate.revokeRule({ user: who.user, ruleId: 'a' })
  expect(await status('sh', 'git log')).toBe('pending')
})

it('shows and edits a call with a Preview written for 5c9d208', async () => {
  const store = createConfirmationStore()
  const send = vi.fn(async () => {})
  const call = { approvalId: 'a', toolName: 'remove', args: { path: 'a.txt' } }
  void store.openRun({ scope: 'turn' }).ask([{ ...call, accepts: { editedArgs: true } }], send)
  render(
    <ToolConfirmationProvider store={store} preview={ownPreview} armDelayMs={0}>
      <ToolConfirmationControls scope="turn" approvalId="a" />
    </ToolConfirmationProvider>,
  )
  expect(screen.getByText('remove with {"path":"a.txt"}')).toBeVisible()

  fireEvent.click(screen.getByText('More'))
  fireEvent.click(screen.getByText('Change'))
  await act(async () => fireEvent.click(screen.getByText('Use b.txt')))
  expect(send.mock.calls.flatMap(([answers]) => answers)).toMatchObject([
    { approvalId: 'a', choice: { id: 'allow_once' }, editedArgs: { path: 'b.txt' } },
  ])
})
