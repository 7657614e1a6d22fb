import { describe, expect, onTestFinished, test } from 'vitest'
import { ANA, setup } from '../../../test/server/harness.ts'
import * as released from '../../../test/server/released.ts'
import { onEveryStore } from '../../../test/server/stores.ts'

const sh = (command) => ({ toolName: 'terminal', args: { command } })
const write = (path) => ({ toolName: 'write_file', args: { path } })
const patch = (input) => ({ toolName: 'apply_patch', args: { input } })

const ask = (gate, call) => gate.openRun(ANA).request(call)

async function alwaysAllow(asking, call, answering = asking) {
  const { approvalId } = await ask(asking, call)
  const { resolved } = await answering.resolve({ ...ANA, approvalId, decision: 'allow_session' })
  expect(resolved).toBe(true)
}

/** Which of these calls a gate runs without asking. */
async function unasked(gate, calls) {
  const ran = []
  for (const call of calls) {
    const { approvalId, status } = await ask(gate, call)
    if (status === 'pending') await gate.cancel({ ...ANA, approvalId })
    await gate.openRun(ANA).consume({ approvalId, ...call }, () => ran.push(call))
  }
  return ran
}

onEveryStore((storage) => {
  function bothGates() {
    const connect = storage()
    const old = released.createGate({ store: connect() })
    onTestFinished(() => old.close())
    return { old, gate: setup({ store: connect() }).gate }
  }

  describe('5c9d208 and today on one store', () => {
    test('old rules cover what they did, but no write by an option or to a dot file', async () => {
      const { old, gate } = bothGates()
      for (const call of [sh('git log'), sh('rm a'), write('/w/a'), patch('a')])
        await alwaysAllow(old, call)
      const covered = [sh('git log -3'), sh('rm a'), write('/w/lib/b'), patch('b')]
      const others = [
        sh('git status'),
        sh('git log --output=f'),
        sh('rm b'),
        write('/w/.git/config'),
      ]
      expect(await unasked(gate, [...covered, ...others])).toEqual(covered)
    })

    test('new rules allow nothing on the old gate, which still works', async () => {
      const { old, gate } = bothGates()
      const calls = [sh('git log'), sh('rm a'), write('/w/a'), write('/w/.a'), patch('a')]
      for (const call of calls) await alwaysAllow(gate, call)
      expect(await unasked(gate, calls)).toEqual(calls)
      expect(await unasked(old, calls)).toEqual([])
      expect(await old.listRules(ANA)).toHaveLength(calls.length)
      await alwaysAllow(old, sh('ls'))
      expect(await unasked(old, [sh('ls -a')])).toHaveLength(1)
    })

    test('an answer on the other gate saves no more than the card said', async () => {
      const { old, gate } = bothGates()
      for (const call of [patch('a'), sh('npm install')]) await alwaysAllow(gate, call, old)
      await alwaysAllow(old, sh('ls'), gate)
      const later = [patch('b'), sh('npm install other'), sh('cat a'), sh('ls -a')]
      for (const one of [old, gate]) expect(await unasked(one, later)).toEqual([sh('ls -a')])
    })

    test('a rule saved on the old gate releases no call that the new one holds back', async () => {
      const { old, gate } = bothGates()
      const { approvalId } = await ask(gate, sh('git diff --output=f'))
      await alwaysAllow(old, sh('git diff'))
      expect((await gate.getApproval({ ...ANA, approvalId })).status).toBe('pending')
    })
  })
})
