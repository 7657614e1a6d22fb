import { createGate } from 'tool-confirm/server'
import { vi } from 'vitest'
import { factsOf, sortedSet } from './facts.ts'

const who = { user: 'ana', session: 'chat' }
const approver = { user: 'cy', roles: ['finance'] }
const args = { path: 'a.txt' }

/** Drives a gate through its routes alone, and gives what each reply and frame holds. */
export async function observeWire() {
  const gate = createGate({
    tools: {
      remove: { validate() {}, reach: 'tool' },
      wipe: { mode: 'deny' },
      refund: { approvers: ['finance'] },
      read: { ask: ['a.txt'] },
    },
  })
  const handler = gate.handler({
    authenticate: ({ headers }) => (headers.has('x-approver') ? approver : headers.get('x-user')),
  })
  const facts = []

  async function request(title, method, path, { body, headers } = {}) {
    const response = await handler(
      new Request(`http://localhost/api/tool-confirm${path}`, {
        method,
        headers: { 'x-user': who.user, 'content-type': 'application/json', ...headers },
        body: body && JSON.stringify(body),
      }),
    )
    const reply = await response.json()
    facts.push(`${title}: ${response.status}`, ...factsOf(reply, `${title} `))
    return reply
  }

  const answer = (title, approval_id, fields, headers) =>
    request(title, 'POST', '', { body: { session_id: 'chat', approval_id, ...fields }, headers })

  /** Streams one call. `whileWaiting` is given its approval id. */
  async function stream(
    title,
    { toolName = 'remove', execute = () => 'ok', ...run },
    whileWaiting,
  ) {
    const labels = { server: 'files', agent: 'helper', message: 'It deletes a file.' }
    const text = gate
      .stream({ ...who, ...run }, async (opened) => {
        await opened.guard(toolName, execute, labels)(args, { toolCallId: 'call_0' })
      })
      .text()
    if (whileWaiting) {
      const [call] = await vi.waitUntil(async () => {
        const { pending } = await request('GET pending', 'GET', '/pending?session_id=chat')
        return pending.length > 0 && pending
      }, 10_000)
      await whileWaiting(call.approval_id)
    }
    for (const data of (await text).match(/(?<=^data: ).*/gm)) {
      const frame = data === '[DONE]' ? undefined : JSON.parse(data)
      // A call may expire before it is announced, so its start is not always the same.
      if (run.timeoutMs && frame?.type === 'tool_start') continue
      facts.push(...(frame ? factsOf(frame, `${title}, ${frame.type} `) : [`${title}: ${data}`]))
    }
  }

  let finished
  await stream('edited', {}, async (id) => {
    finished = id
    await request('GET approvals/:id, waiting', 'GET', `/approvals/${id}`)
    await answer('POST, signed out', id, { decision: 'allow' }, { 'x-user': '' })
    await answer('POST, not JSON', id, { decision: 'allow' }, { 'content-type': 'text/plain' })
    await answer('POST, no such decision', id, { decision: 'perhaps' })
    await answer('POST, no such call', 'other', { decision: 'allow' })
    await answer('POST, an edit', id, { decision: 'allow_once', edited_args: { path: 'b.txt' } })
    await answer('POST, too late', id, { decision: 'deny' })
  })
  await request('GET approvals/:id, done', 'GET', `/approvals/${finished}`)
  await request('GET approvals/:id, no such call', 'GET', '/approvals/other')
  await stream('failed', { execute: () => Promise.reject(new Error('No such file')) }, (id) =>
    answer('POST, allow', id, { decision: 'allow' }),
  )
  await stream('denied', {}, (id) => answer('POST, deny', id, { decision: 'deny', reason: 'No.' }))
  await stream('stopped', {}, (id) =>
    request('DELETE approvals/:id', 'DELETE', `/approvals/${id}?session_id=chat`),
  )
  await stream('expired', { timeoutMs: 1 })
  await stream('by policy', { toolName: 'wipe' })
  await stream('remembered', {}, (id) =>
    answer('POST, remember', id, { decision: 'allow_session' }),
  )
  await stream('by rule', {})

  const { next } = await request('GET audit', 'GET', '/audit?limit=2')
  await request('GET audit, next page', 'GET', `/audit?limit=100&cursor=${next}`)
  const { rules } = await request('GET rules', 'GET', '/rules')
  const rulePath = `/rules/${encodeURIComponent(rules[0].id)}`
  await request('DELETE rules/:id', 'DELETE', rulePath)
  await request('DELETE rules/:id, again', 'DELETE', rulePath)
  await stream('by pattern', { toolName: 'read' }, (id) =>
    answer('POST, with details', id, { decision: 'allow', details: true }),
  )
  await stream('run stopped', { toolName: 'read', scope: 'turn' }, () =>
    request('DELETE runs/:id', 'DELETE', '/runs/turn?session_id=chat'),
  )
  await stream('second person', { toolName: 'refund' }, async (id) => {
    const headers = { 'x-approver': 'yes' }
    const body = { user: who.user, session_id: 'chat', decision: 'allow_once' }
    await answer('POST, by the asker', id, { decision: 'allow' })
    await request('GET inbox', 'GET', '/inbox', { headers })
    await request('GET inbox/:id', 'GET', `/inbox/${id}?user=${who.user}`, { headers })
    await request('POST inbox/:id', 'POST', `/inbox/${id}`, { headers, body })
  })
  await request('another method', 'PUT', '/rules')
  await gate.close()
  return sortedSet(facts)
}
