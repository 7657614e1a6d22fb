import { serve } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DEMO_ROOT, VITE } from './processes.ts'

/** Builds the page three ways, and serves the builds from a free port. */
export default async function globalSetup() {
  const root = mkdtempSync(join(tmpdir(), 'demo-builds-'))
  const build = (folder: string, NODE_ENV: string, mode = 'production') =>
    execFileSync(
      process.execPath,
      [VITE, 'build', '--mode', mode, '--logLevel', 'error', '--outDir', join(root, folder)],
      { cwd: DEMO_ROOT, env: { ...process.env, NODE_ENV }, stdio: 'inherit' },
    )
  // StrictMode runs effects twice only in React's development build.
  build('strict', 'development')
  build('server', 'development', 'server')
  build('some/sub/path', 'production')

  const { fetch } = new Hono().use(serveStatic({ root }))
  const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false })
  await once(server, 'listening')
  process.env.DEMO_BUILDS = root
  // The Node server starts many times, and would strip the types of the same files each time.
  process.env.NODE_COMPILE_CACHE = join(root, 'compiled')
  process.env.DEMO_ORIGIN = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return () => {
    server.close()
    rmSync(root, { recursive: true, force: true })
  }
}
