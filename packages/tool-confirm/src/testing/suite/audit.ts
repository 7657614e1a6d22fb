import assert from 'node:assert/strict'
import { type Check, event, user } from './check.ts'

/** The audit log is kept by user, in order. */
export const auditChecks: Check[] = [
  {
    name: 'pages the audit log without gaps or repeats while it grows',
    async run(store) {
      for (const [one, two] of ['ab', 'cd']) {
        await store.commit({ user, events: [event(one!), event(two!)] })
        await store.commit({ user: 'bo', events: [event('x', 'bo')] })
      }
      const first = await store.audit(user, 2)
      assert.match(first.next ?? '', /^\d{1,15}(-\d{1,15})?$/)
      await store.commit({ user, events: [event('e')] })
      const second = await store.audit(user, 2, first.next)
      const order = [...first.events, ...second.events].map(({ approvalId }) => approvalId)
      assert.equal(order.join(''), 'dcba')
      assert.equal(second.next, undefined)
    },
  },
]
