import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'

const next = createRequire(import.meta.url).resolve('next/dist/bin/next')

/** Serves the built app on a free port. It has the mock model, unless `env` names another. */
export async function startApp(env = {}) {
  const server = spawn(
    process.execPath,
    [next, 'start', '--hostname', '127.0.0.1', '--port', '0'],
    {
      cwd: join(import.meta.dirname, '..'),
      env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', OPENAI_BASE_URL: '', ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(text)) ?? []
      if (address) resolve(address)
    })
    server.on('exit', () => reject(new Error('next start ended before it served.')))
  })
  return { url, stop: () => server.kill() }
}
