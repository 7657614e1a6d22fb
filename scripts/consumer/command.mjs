// Runs the installed command against the installed gate.
import assert from 'node:assert/strict'
import { exec } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { createGate } from 'tool-confirm/server'

const gate = createGate()
const confirm = gate.handler({ authenticate: () => 'user' })

function respond({ url, method, headers }, body) {
  if (url !== '/chat') return confirm(new Request(origin + url, { method, headers, body }))
  const { session_id: session, scope } = JSON.parse(body)
  return gate.stream({ user: 'user', session, scope }, (run) => run.guard('ping', () => 'pong')({}))
}

async function serve(request, reply) {
  const response = await respond(request, (await text(request)) || undefined)
  reply.writeHead(response.status, Object.fromEntries(response.headers))
  for await (const chunk of response.body) reply.write(chunk)
  reply.end()
}

const server = createServer((request, reply) => void serve(request, reply))
await once(server.listen(0, '127.0.0.1'), 'listening')
const origin = `http://127.0.0.1:${server.address().port}`

const npx = async (args) => (await promisify(exec)(`npx --no tool-confirm ${args}`)).stdout
const options = '--prompt Go --safe-tool ping --only race --pause 0.01'
const [report, schema] = await Promise.all([
  npx(`check ${origin}/chat ${origin}/tool-confirm ${options}`),
  npx('schema'),
])
assert.ok(JSON.parse(schema).$defs.tool_start)
server.close()
await gate.close()
console.log(`The command: ${report.match(/\d+ held.*/)[0]}`)
