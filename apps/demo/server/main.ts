// Serves the built page in the folder that is its argument, and the mock agent below /api.
import { type HttpBindings, serve } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { Hono } from 'hono'
import { createMockBackend } from 'mock-agent'
import { linkTo } from 'mock-agent/users'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { openStore } from './open-store.ts'
import { readPort } from './read-port.ts'
import { loadSigningKey } from './signing-key.ts'
import { openTurnFile } from './turn-file.ts'

/** A decision starts the job. This is for one that a crash kept from doing so, and for deadlines. */
const JOB_EVERY_MS = 5000

const { DATA_DIR, PACE_MS, INIT_CWD = '.' } = process.env
const port = readPort()
// A relative DATA_DIR starts where the command was typed, not in this package.
const dataDir = DATA_DIR ? resolve(INIT_CWD, DATA_DIR) : resolve(import.meta.dirname, '../.data')
mkdirSync(dataDir, { recursive: true })

const { store, name: storeName } = await openStore(dataDir)
let origin = ''
const backend = createMockBackend({
  store,
  signingKey: loadSigningKey(join(dataDir, 'signing-key.pem')),
  onDisconnect: 'wait',
  paceMs: Number(PACE_MS) || undefined,
  archive: openTurnFile(join(dataDir, 'chats.sqlite')),
  onAsk({ approvers, approvalId, text }) {
    if (approvers)
      console.log(`\nFor ${approvers.join(', ')}: ${text}\n${origin}${linkTo(approvalId)}`)
  },
})
void backend.runJob()
setInterval(() => void backend.runJob(), JOB_EVERY_MS)

const app = new Hono<{ Bindings: HttpBindings }>()
  .all('/api/*', async ({ req, env }) => {
    const response = await backend.fetch(req.raw)
    if (response.type !== 'error') return response
    // The `offline` fault.
    env.outgoing.destroy()
    return RESPONSE_ALREADY_SENT
  })
  .use(serveStatic({ root: process.argv[2] }))

const options = { fetch: app.fetch, hostname: '127.0.0.1', port, overrideGlobalObjects: false }
serve(options, (address) => {
  origin = `http://127.0.0.1:${address.port}/`
  console.log(`The demo is at ${origin} with ${storeName}`)
}).on('error', (error) => {
  console.error(`Could not listen: ${error.message}. Set PORT to a free port.`)
  process.exit(1)
})

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => void backend.gate.close().finally(() => process.exit()))
}
