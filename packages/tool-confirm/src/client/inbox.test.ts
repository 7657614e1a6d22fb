import { expect, it, onTestFinished, vi } from 'vitest'
import { Refusal } from '../core/index.ts'
import { createGate } from '../server/index.ts'
import { answerInbox, getInbox, readInboxOutcome } from './inbox.ts'

async function askForRefund() {
  const gate = createGate({ tools: { refund: { approvers: ['finance'] } } })
  onTestFinished(() => gate.close())
  const refund = vi.fn()
  const result = gate.openRun({ user: 'ana', session: 'chat' }).guard('refund', refund)({ id: 1 })
  function signedIn(user, roles = ['finance']) {
    const handle = gate.handler({ authenticate: () => user && { user, roles } })
    const fetch = (url, init) => handle(new Request(url, init))
    return { confirmUrl: 'http://127.0.0.1/tool-confirm', fetch }
  }
  const item = await vi.waitUntil(async () => (await getInbox(signedIn('bo'))).calls[0])
  const answer = (endpoint, id) => {
    const choice = item.request.choices.find((one) => one.id === id)
    return answerInbox(endpoint, item, { approvalId: item.request.approvalId, choice })
  }
  return { refund, result, signedIn, item, answer }
}

it('lists a call, and tells the approver who comes second who decided', async () => {
  const { refund, result, signedIn, item, answer } = await askForRefund()
  expect(item).toMatchObject({ user: 'ana', session: 'chat', request: { args: { id: 1 } } })
  expect(await readInboxOutcome(signedIn('cy'), item)).toBeUndefined()
  const won = { status: 'allowed', approver: 'bo' }
  expect(await answer(signedIn('bo'), 'allow_once')).toMatchObject({
    ...won,
    choiceId: 'allow_once',
  })
  await result
  expect(await answer(signedIn('cy'), 'deny_once')).toMatchObject({ ...won, choiceId: null })
  expect(await readInboxOutcome(signedIn('cy'), item)).toMatchObject({ ...won, execution: 'done' })
  expect(refund).toHaveBeenCalledOnce()
})

it('runs nothing for someone who is signed out, or has lost the role', async () => {
  const { refund, signedIn, answer } = await askForRefund()
  await expect(answer(signedIn(null), 'allow_once')).rejects.toBeInstanceOf(Refusal)
  expect((await answer(signedIn('bo', []), 'allow_once')).status).toBe('unknown')
  expect(refund).not.toHaveBeenCalled()
})
