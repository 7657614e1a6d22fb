import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onTestFinished } from 'vitest'
import { until } from '../server/harness.ts'

/** Starts a server for one test, and gives its origin once it replies. */
export async function launch(program: string, args: string[], cwd: string, port: string, env = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, DO_NOT_TRACK: '1', ...env } })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  onTestFinished(async ({ task }) => {
    if (child.kill('SIGKILL')) await once(child, 'exit')
    if (task.result?.state === 'fail') console.error(output)
  })
  const origin = `http://127.0.0.1:${port}`
  await until(() => {
    if (child.exitCode !== null) throw new Error(`It did not start: ${output}`)
    return fetch(`${origin}/api/tool-confirm/rules`).catch(() => false)
  })
  return origin
}
