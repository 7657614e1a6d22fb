import { expect, it } from 'vitest'
import { createConfirmationStore } from './create-store.ts'

const REF = { scope: 'turn', approvalId: 'a' }

function setup(options = { session: 'chat' }) {
  const store = createConfirmationStore()
  const run = store.openRun({ scope: REF.scope, ...options })
  function ask(command, more = {}) {
    void run.ask(
      [{ approvalId: 'a', toolName: 'terminal', args: { command }, ...more }],
      async () => {},
    )
    return store.get(REF)
  }
  return { run, ask }
}

it('applies every outcome that overtakes its request, in order', () => {
  const { run, ask } = setup()
  run.settle({ approvalId: 'a', status: 'allowed', by: 'policy' })
  run.settle({ approvalId: 'a', status: 'allowed', execution: 'done' })
  const outcome = { status: 'cancelled', confirmed: false }
  expect(ask('ls', { outcome })).toMatchObject({
    status: 'allowed',
    by: 'policy',
    execution: 'done',
  })
})

it('says what its own Always allow covers, part by part', () => {
  const { choices } = setup().ask('git log | head')
  expect(choices.find(({ id }) => id === 'allow_session')?.parts).toEqual([
    { kind: 'command', text: 'git log' },
    { kind: 'read-only' },
  ])
})

it('says why it offers no Always allow, if the call is the reason', () => {
  expect(setup().ask('ls $A').alwaysAsks).toBe('expansion')
  expect(setup({ session: undefined }).ask('ls $A').alwaysAsks).toBeUndefined()
  const choices = [{ id: 'yes', effect: 'allow' }]
  expect(setup().ask('ls $A', { choices }).alwaysAsks).toBeUndefined()
  expect(setup().ask('ls', { choices, alwaysAsks: 'policy' }).alwaysAsks).toBe('policy')
})
