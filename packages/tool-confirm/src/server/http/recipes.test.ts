import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readPage } from '../../../test/markdown-pages.ts'
import { LOG, tempDir, until } from '../../../test/server/harness.ts'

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
  for (const [, file, code] of readPage('docs/server.md').matchAll(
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
