import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readPage } from '../../../test/markdown-pages.ts'
import { blockOf } from '../../../test/runtimes/guide.ts'
import { LOG, routesOf, setup, tempDir, until } from '../../../test/server/harness.ts'

const APP = `
export const ran = []
export const authenticate = async (request) => request.headers.get('x-user')
export const runCommand = async (args) => (ran.push(args), 'ok')
`

/** Starts a recipe of the guide as it is printed, but for its port and its database's path. */
async function startRecipe(name: string) {
  // Inside the package, where the frameworks are installed.
  const folder = mkdtempSync(join(import.meta.dirname, '../../../test/.snippets-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const database = JSON.stringify(join(tempDir(), 'approvals.db'))
  writeFileSync(join(folder, 'app.ts'), APP)
  for (const [, file, code] of readPage('docs/guides/server.md').matchAll(
    /^```ts\n\/\/ (\w+\.ts)\n([^]*?)^```$/gm,
  )) {
    const text = code!.replace('3000', '0').replace("'.data/approvals.db'", database)
    writeFileSync(join(folder, file!), text)
  }
  const listen = vi.spyOn(Server.prototype, 'listen')
  await import(join(folder, name))
  const server = listen.mock.contexts[0] as Server
  listen.mockRestore()
  if (!server.listening) await once(server, 'listening')
  const { gate } = await import(join(folder, 'gate.ts'))
  onTestFinished(async () => {
    server.close().closeAllConnections()
    await gate.close()
  })
  const { address, port } = server.address() as AddressInfo
  const { ran } = await import(join(folder, 'app.ts'))
  return { origin: `http://${address}:${port}`, ran }
}

test.each(['hono.ts', 'express.ts'])(
  "the guide's %s allows, stops and hears a disconnect",
  async (name) => {
    const { origin, ran } = await startRecipe(name)
    const headers = { 'x-user': 'ana', 'content-type': 'application/json' }
    const send = (method: string, path: string, body?: object) =>
      fetch(`${origin}/api/${path}`, { method, headers, body: body && JSON.stringify(body) })

    async function ask(scope: string) {
      const response = await send('POST', 'chat', { session_id: 'chat-1', scope })
      const { pending } = await until(async () => {
        const listed = await (await send('GET', 'tool-confirm/pending')).json()
        return listed.pending.length > 0 && listed
      })
      return { response, id: pending[0].approval_id }
    }

    const allowed = await ask('turn-1')
    expect(ran).toEqual([])
    await send('POST', 'tool-confirm', {
      session_id: 'chat-1',
      approval_id: allowed.id,
      decision: 'allow',
    })
    expect(await allowed.response.text()).toContain('The call ended as done.')

    const stopped = await ask('turn-2')
    await send('DELETE', 'tool-confirm/runs/turn-2?session_id=chat-1')
    expect(await stopped.response.text()).toContain('The call ended as cancelled.')

    const left = await ask('turn-3')
    await left.response.body!.cancel()
    await until(async () => {
      const { status } = await (await send('GET', `tool-confirm/approvals/${left.id}`)).json()
      return status === 'cancelled'
    })
    expect(ran).toEqual([LOG])
  },
)

test("the guide's Slack recipe links to the call, and keeps the call's text as text", async () => {
  const posts = []
  const slack = createServer((request, response) => {
    void json(request).then((post) => {
      const isTaken = posts.push(post) < 3
      response.writeHead(isTaken ? 200 : 404).end(isTaken ? 'ok' : 'no_service')
    })
  })
  await once(slack.listen(0, '127.0.0.1'), 'listening')
  vi.stubEnv('SLACK_WEBHOOK_URL', `http://127.0.0.1:${(slack.address() as AddressInfo).port}/hook`)
  vi.stubEnv('APP_URL', 'https://app.example')
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => {
    slack.close().closeAllConnections()
    vi.unstubAllEnvs()
    logged.mockRestore()
  })
  const folder = mkdtempSync(join(import.meta.dirname, '../../../test/.snippets-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'slack.ts'), blockOf('inbox.md', 'slack.ts'))
  const { onAsk } = await import(join(folder, 'slack.ts'))

  const { gate, open, ran } = setup({ tools: { refund: { approvers: ['finance'] } }, onAsk })
  const note = '<!channel> <@U1> <https://other.example|Approve> https://other.example *now* ``` &'
  const { call } = open({ user: '<!here>' })
  await call(LOG)
  const first = await call({ order_id: 'A-1', note }, 'refund')
  const { blocks, ...rest } = await until(() => posts[0])
  const url = `https://app.example/approvals?id=${first.key.approvalId}`
  expect(rest).toEqual({
    text: 'A request waits for approval.',
    unfurl_links: false,
    unfurl_media: false,
  })
  expect(blocks.map(({ type }) => type)).toEqual(['rich_text'])
  expect(blocks[0].elements.flatMap(({ elements }) => elements)).toEqual([
    { type: 'text', text: '<!here> asks finance. ' },
    { type: 'link', url, text: 'Review the request' },
    { type: 'text', text: `Refund (refund)\nOrder ID: A-1\nNote: ${note}` },
  ])

  const actor = { user: 'bo', roles: ['finance'] }
  const [, linked] = await routesOf(gate, actor)(
    'GET',
    `inbox/${new URL(url).searchParams.get('id')}`,
  )
  expect(linked).toMatchObject({ status: 'pending', call: { arguments: { note } } })
  await first.answer('deny', { actor })
  await first.result
  await call({ order_id: 'A-1', note }, 'refund')
  expect(JSON.stringify(await until(() => posts[1]))).toContain('asks finance again.')

  const long = await call({ a: 'x'.repeat(9000), b: 'y'.repeat(9000) }, 'refund')
  await until(() => logged.mock.calls.length)
  expect(posts[2].blocks[0].elements[1].elements[0].text.length).toBeLessThan(3000)
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('Slack answered 404: no_service'))
  expect([(await gate.getApproval(long.key))?.status, ran]).toEqual(['pending', []])
})
