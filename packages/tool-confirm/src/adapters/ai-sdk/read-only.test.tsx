import { act } from '@testing-library/react'
import { expect, it } from 'vitest'
import { createBackend, testGate } from '../../../test/ai-sdk-backend.ts'
import { openTab, refocus, takeClock, waitingTab } from '../../../test/ai-sdk-chat.tsx'

const HOUR = 3_600_000

/** A viewer's tab on a chat whose call waits. */
async function view() {
  const gate = testGate()
  const backend = createBackend({ gate })
  const owner = await waitingTab(backend)
  const messages = owner.stored()
  const { approvalId } = owner.chat.store.list()[0]
  owner.unmount()
  const viewer = openTab(backend, { messages, readOnly: true, settings: backend.endpoint })
  await viewer.expectStatus('a.txt', 'pending')
  return { gate, backend, viewer, messages, approvalId }
}

function expectNothingSent({ backend, viewer, messages }) {
  expect(backend.bodies).toHaveLength(1)
  expect(backend.endpoint.requests).toEqual([])
  expect(backend.executed).toEqual([])
  expect(viewer.stored()).toEqual(messages)
}

it("does not end the owner's call on a viewer's stop()", async () => {
  const scene = await view()
  await act(() => scene.viewer.chat.stop())
  await scene.viewer.expectStatus('a.txt', 'pending')
  expectNothingSent(scene)
})

it('does not resume for a viewer when the deadline passes', async () => {
  const wait = takeClock()
  const scene = await view()
  await wait(HOUR)
  await scene.viewer.expectStatus('a.txt', 'expired')
  expectNothingSent(scene)
})

it('does not resume for a viewer when the call is allowed at the gate', async () => {
  const wait = takeClock()
  const scene = await view()
  const { gate, approvalId } = scene
  await gate.resolve({ user: 'user', session: 'chat', approvalId, decision: 'allow_once' })
  await refocus()
  await wait(20_000)
  expectNothingSent(scene)
})
