import { expect, test } from 'vitest'
import { ANA, setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'

onEveryStore((storage) => {
  function requester() {
    const { gate } = setup({ store: storage()(), limits: { pendingBytesPerUser: 1000 } })
    const request = (length: number, who = ANA) =>
      gate.openRun(who).request({ toolName: 'write', args: ['x'.repeat(length - 4)] })
    return { gate, request }
  }

  test('requested calls that come together are refused past pendingBytesPerUser', async () => {
    const { gate, request } = requester()
    const states = await Promise.all(Array.from({ length: 6 }, () => request(300)))
    const waiting = states.filter(({ status }) => status === 'pending')
    expect(waiting).toHaveLength(3)
    expect((await request(300)).message).toContain('pendingBytesPerUser')
    expect((await request(300, { ...ANA, user: 'bo' })).status).toBe('pending')

    await gate.resolve({ ...ANA, approvalId: waiting[0]!.approvalId, decision: 'deny' })
    expect((await request(300)).status).toBe('pending')
  })

  test('a large call fits beside many small ones, and any call fits alone', async () => {
    const { request } = requester()
    for (let made = 0; made < 10; made++) await request(10)
    expect((await request(900)).status).toBe('pending')
    expect((await request(2000, { ...ANA, user: 'bo' })).status).toBe('pending')
  })
})
