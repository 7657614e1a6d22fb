import { test as base, expect } from '@playwright/test'
import { join } from 'node:path'
import type { Timing } from '../../src/timing.ts'
import { start, type Started } from './processes.ts'

const LOCAL_URL = /http:\/\/127\.0\.0\.1:\d+\//

interface Fixtures {
  /** Short, so that no test waits for the agent or for a button. `{}` gives what a person gets. */
  timing: Timing
  /** `start` for one test: what it starts is stopped afterwards. */
  launch: typeof start
  /** Starts the Node server on a free port. Within one test, every start has the same data. */
  startServer: (env?: Record<string, string>) => Promise<Started & { url: string; store: string }>
  cleanPage: void
}

export const test = base.extend<Fixtures>({
  timing: [{ paceMs: 1, armDelayMs: 10 }, { option: true }],

  async context({ context, timing }, provide) {
    await context.addInitScript((demoTiming) => Object.assign(globalThis, { demoTiming }), timing)
    await provide(context)
  },

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  baseURL: ({}, provide) => provide(`${process.env.DEMO_ORIGIN}/strict/`),

  // oxlint-disable-next-line no-empty-pattern -- as above
  async launch({}, provide) {
    const all: Started[] = []
    await provide(async (...args) => {
      const started = await start(...args)
      all.unshift(started)
      return started
    })
    for (const { stop } of all) await stop()
  },

  async startServer({ launch, timing }, provide, { testId, repeatEachIndex }) {
    const builds = process.env.DEMO_BUILDS!
    const DATA_DIR = join(builds, `data-${testId}-${repeatEachIndex}`)
    const args = ['--import', './server/use-source.ts', 'server/main.ts', join(builds, 'server')]
    await provide(async (env) => {
      const PACE_MS = String(timing.paceMs)
      const settings = { PORT: '0', REDIS_URL: '', DATABASE_URL: '', DATA_DIR, PACE_MS, ...env }
      const started = await launch([process.execPath, ...args], /http:.* with .+\n/, settings)
      const [url = '', store = ''] = started.match.split(' with ')
      return { ...started, url, store }
    })
  },

  // Every test also fails on an uncaught error, a React warning or a request to another host.
  cleanPage: [
    async ({ context }, provide) => {
      const problems: string[] = []
      context.on('weberror', (error) => problems.push(String(error.error().stack)))
      context.on('console', (message) => {
        const isInjected = message.text().startsWith('Failed to load resource')
        if (message.type() === 'error' && !isInjected) problems.push(message.text())
      })
      context.on('request', (request) => {
        const url = request.url()
        if (/^https?:/.test(url) && !LOCAL_URL.test(url)) problems.push(url)
      })
      await provide()
      expect(problems).toEqual([])
    },
    { auto: true },
  ],
})

export { expect }
