// @vitest-environment jsdom
import '../setup-dom.ts'
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { useAgentChat } from '@cloudflare/ai-chat/react'
import { act, waitFor } from '@testing-library/react'
import { useAgent } from 'agents/react'
import { beforeAll, describe, expect, it } from 'vitest'
// jsdom's own cannot open under Vitest.
import WebSocket from 'ws'
import { expectClaim, openTab } from '../ai-sdk-chat.tsx'
import { launch } from '../runtimes/launch.ts'
import { freePorts } from '../server/free-ports.ts'
import { MODULES, newFolder } from './programs.ts'

const workerd = createRequire(import.meta.filename)('workerd')
const folder = newFolder()

// In a process of its own, because esbuild does not load beside jsdom.
beforeAll(() => {
  const flags = [
    '--bundle',
    '--format=esm',
    '--conditions=workerd',
    ...['cloudflare:*', 'node:*', 'path', 'os'].map((name) => `--external:${name}`),
  ]
  const entry = join(import.meta.dirname, 'cloudflare-worker.ts')
  execFileSync(
    join(import.meta.dirname, '../../node_modules/.bin/esbuild'),
    [entry, ...flags, '--log-level=error', `--outfile=${join(folder, 'app.mjs')}`],
    { env: { ...process.env, NODE_PATH: join(MODULES, '../../ai-sdk/node_modules') } },
  )
})

async function serve() {
  const [port] = await freePorts(1)
  writeFileSync(
    join(folder, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "app", worker = (
        modules = [(name = "app.mjs", esModule = embed "app.mjs")],
        compatibilityDate = "${workerd.compatibilityDate}",
        durableObjectNamespaces = [(className = "Chat", uniqueKey = "chat", enableSql = true)],
        durableObjectStorage = (localDisk = "disk"),
        bindings = [(name = "Chat", durableObjectNamespace = "Chat")],
      )), (name = "disk", disk = (path = "${newFolder()}", writable = true))],
      # The agents package imports this, and workerd leaves it to its host.
      extensions = [(modules = [(name = "cloudflare-internal:email", esModule = "export default {}", internal = true)])],
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "app")],
    );`,
  )
  return launch(workerd.default, ['serve', '--verbose', 'config.capnp'], folder, port)
}

describe.each(['plain', 'gated'])("Cloudflare's useAgentChat on a %s agent", (name) => {
  async function start() {
    const origin = await serve()
    const onServer = async () => (await fetch(`${origin}/agents/chat/${name}`)).json()

    async function open() {
      const { messages } = await onServer()
      let agent
      function useRaw() {
        agent = useAgent({ agent: 'Chat', name, host: new URL(origin).host, WebSocket })
        return useAgentChat({ agent, messages, getInitialMessages: null })
      }
      const tab = openTab({}, { useRaw })
      await waitFor(() => expect(agent.identified).toBe(true))
      return tab
    }

    const tab = await open()
    await tab.say('go')
    await tab.expectStatus('b.txt', 'pending')
    return { tab, open, onServer }
  }

  const pathsIn = (messages) =>
    messages.flatMap(({ parts }) => parts.flatMap(({ input }) => input?.path ?? []))

  it.each([false, true])('runs and stores each call once, after a reload: %s', async (reloads) => {
    const { tab: first, open, onServer } = await start()
    if (reloads) first.unmount()
    const tab = reloads ? await open() : first
    await tab.click('a.txt', 'allow_once')
    await act(
      async () =>
        void tab.chat.store.decide(tab.chat.store.list()[1], 'deny_once', { reason: 'Keep b.' }),
    )
    await tab.click('c.txt', 'allow_once')
    await tab.expectFinished()
    await tab.say('thanks')
    await waitFor(() => expect(tab.chat.messages).toHaveLength(4))
    await tab.expectFinished()
    const { executed, messages, prompt } = await onServer()
    expect(executed).toEqual(['a.txt', 'c.txt'])
    expect(pathsIn(messages)).toEqual(['a.txt', 'b.txt', 'c.txt'])
    expect(prompt).toContain('Keep b.')
    for (const page of [tab, await open()]) {
      await expectClaim(page, 'done', 'a.txt')
      await expectClaim(page, 'not-run', 'b.txt')
      await expectClaim(page, 'done', 'c.txt')
    }
  })

  it('runs nothing after Stop and a new message', async () => {
    const { tab, onServer } = await start()
    await act(() => tab.chat.stop())
    await tab.say('never mind')
    await tab.expectFinished()
    const { executed, messages } = await onServer()
    expect(executed).toEqual([])
    expect(pathsIn(messages)).toEqual(['a.txt', 'b.txt'])
  })
})
