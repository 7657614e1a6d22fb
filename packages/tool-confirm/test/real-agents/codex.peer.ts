import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { codexAdapter } from '../../src/adapters/codex/index.ts'
import { openPage } from './page.ts'
import { environment, markersIn, newFolder, startProgram, until } from './programs.ts'
import { startModel } from './scripted-model.ts'

const config = (modelUrl) => `
model = "scripted"
model_provider = "local"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false, request_permissions_tool = true }
otel = { exporter = "none", metrics_exporter = "none" }

[model_providers.local]
name = "local"
base_url = "${modelUrl}/v1"
wire_api = "responses"
env_key = "DUMMY_KEY"

[mcp_servers.files]
command = "node"
args = [${JSON.stringify(join(import.meta.dirname, 'marker-server.mjs'))}]
required = true
startup_timeout_sec = 60
`

const escalated = { sandbox_permissions: 'require_escalated', justification: 'May I?' }
const command = (cmd) => ({ name: 'exec_command', args: { cmd, ...escalated } })
const patch = (body) => ({
  name: 'exec_command',
  args: { cmd: `apply_patch <<'END'\n*** Begin Patch\n${body}\n*** End Patch\nEND` },
})
const mark = (path) => ({ namespace: 'mcp__files', name: 'mark', args: { path } })

let model, program, listen
const replies = new Map()
const send = (message) => program.stdin.write(`${JSON.stringify(message)}\n`)

async function call(method, params) {
  const id = `call-${replies.size}`
  const { error, result } = await new Promise((resolve) => {
    replies.set(id, resolve)
    send({ id, method, params })
  })
  if (error) throw new Error(error.message)
  return result
}

beforeAll(async () => {
  model = await startModel()
  const env = environment({ DUMMY_KEY: 'dummy' }, { '.codex/config.toml': config(model.url) })
  program = startProgram(['codex', 'app-server'], env)
  createInterface(program.stdout).on('line', (line) => {
    if (process.env.PEER_LOG || globalThis.LOG) console.log(line.slice(0, 900))
    const message = JSON.parse(line)
    if (message.method) void listen?.(message)
    else replies.get(message.id)(message)
  })
  await call('initialize', { clientInfo: { name: 'tool-confirm', version: '1' } })
  send({ method: 'initialized' })
})

afterAll(() => {
  program.stop()
  model.close()
})

/** Starts a turn in a new thread, in which the model makes these calls. */
async function startTurn(calls, cwd = newFolder()) {
  const page = openPage()
  const codex = codexAdapter(page.run)
  const { promise: ended, resolve } = Promise.withResolvers()
  model.script(calls)
  const settings = { cwd, approvalPolicy: 'on-request', sandbox: 'read-only' }
  const threadId = (await call('thread/start', settings)).thread.id
  listen = async (message) => {
    if ('id' in message) return send({ id: message.id, result: await codex.request(message) })
    if (message.method === 'turn/completed') resolve(message.params.turn.status)
    return codex.notification(message)
  }
  const { turn } = await call('turn/start', { threadId, input: [{ type: 'text', text: 'Go' }] })
  const interrupt = () => call('turn/interrupt', { threadId, turnId: turn.id })
  return { ...page, ended, interrupt, markers: () => markersIn(cwd) }
}

const KINDS = {
  'a command': () => command('touch marker'),
  'a file change': () => patch('*** Add File: marker\n+hi'),
  'an MCP tool': (cwd) => mark(join(cwd, 'marker')),
}

describe.each(Object.entries(KINDS))('%s', (_kind, makeMarker) => {
  function askForMarker() {
    const cwd = newFolder()
    return startTurn([makeMarker(cwd)], cwd)
  }

  it('runs once allowed, and not before', async () => {
    const turn = await askForMarker()
    expect((await turn.asked()).toolCallId).toMatch(/^call_/)
    expect(turn.markers()).toEqual([])
    await turn.press(0, 'allow')
    expect(await turn.ended).toBe('completed')
    expect(turn.markers()).toEqual(['marker'])
    await until(() => expect(turn.claims()).toEqual(['done']))
  })

  it('does not run once denied, and the turn goes on', async () => {
    const turn = await askForMarker()
    await turn.press(0, 'deny')
    expect(await turn.ended).toBe('completed')
    expect(model.requests()).toHaveLength(2)
    expect([turn.markers(), turn.claims()]).toEqual([[], ['not-run']])
    expect((await turn.asked()).status).toBe('denied')
  })

  it('does not run after Stop', async () => {
    const turn = await askForMarker()
    await turn.asked()
    const interrupted = turn.interrupt()
    turn.run.close('cancelled')
    await interrupted.catch(() => {})
    expect(await turn.ended).toBe('interrupted')
    expect([turn.markers(), turn.claims()]).toEqual([[], ['not-run']])
  })

  it('reads as not run after an interrupt that the page did not hear of', async () => {
    const turn = await askForMarker()
    await turn.asked()
    await turn.interrupt()
    expect(await turn.ended).toBe('interrupted')
    expect([turn.markers(), turn.claims()]).toEqual([[], ['not-run']])
  })
})

describe('Always allow', () => {
  it('covers the prefix that the card names, and no other command', async () => {
    const turn = await startTurn(['touch a', 'touch a b', 'touch c'].map(command))
    expect((await turn.asked()).choices[1].covers).toBe('touch a …')
    await turn.press(0, 'allow', 'always')
    await turn.press(1, 'deny')
    await turn.ended
    expect([turn.markers(), turn.claims()]).toEqual([
      ['a', 'b'],
      ['done', 'not-run'],
    ])
  })

  it('covers the files that the card names, and no other', async () => {
    const cwd = newFolder()
    const patches = ['Add File: a\n+one', 'Update File: a\n@@\n-one\n+two', 'Add File: b\n+one']
    const turn = await startTurn(
      patches.map((body) => patch(`*** ${body}`)),
      cwd,
    )
    expect((await turn.asked()).choices[1].covers).toBe(join(cwd, 'a'))
    await turn.press(0, 'allow', 'session')
    await turn.press(1, 'deny')
    await turn.ended
    expect([turn.markers(), turn.claims()]).toEqual([['a'], ['done', 'not-run']])
    expect(readFileSync(join(cwd, 'a'), 'utf8')).toBe('two\n')
  })

  it('covers an MCP tool, whatever its arguments', async () => {
    const cwd = newFolder()
    const turn = await startTurn([mark(join(cwd, 'a')), mark(join(cwd, 'b'))], cwd)
    expect((await turn.asked()).choices[1].covers).toBe('mark')
    await turn.press(0, 'allow', 'session')
    await turn.ended
    expect([turn.markers(), turn.claims()]).toEqual([['a', 'b'], ['done']])
  })
})

it('shows what an edit removes', async () => {
  const cwd = newFolder()
  writeFileSync(join(cwd, 'a'), 'one\ntwo\n')
  const turn = await startTurn([patch('*** Update File: a\n@@\n-one\n+1\n two')], cwd)
  const [change] = (await turn.asked()).args.changes
  expect(change).toMatchObject({ path: join(cwd, 'a'), diff: '@@ -1,2 +1,2 @@\n-one\n+1\n two\n' })
  await turn.press(0, 'deny')
  await turn.ended
  expect(readFileSync(join(cwd, 'a'), 'utf8')).toBe('one\ntwo\n')
})

it('says that an allowed command failed', async () => {
  const turn = await startTurn([command('touch marker && false')])
  await turn.press(0, 'allow')
  await turn.ended
  expect([turn.markers(), turn.claims()]).toEqual([['marker'], ['failed']])
})

it.each([
  ['allow', ['marker']],
  ['deny', []],
])('takes %s for a permission to write', async (effect, markers) => {
  const cwd = newFolder()
  const permissions = { file_system: { write: [cwd] } }
  const request = { name: 'request_permissions', args: { reason: 'To mark it', permissions } }
  const turn = await startTurn([request, patch('*** Add File: marker\n+hi')], cwd)
  expect(await turn.asked()).toMatchObject({
    message: 'To mark it',
    args: { fileSystem: { write: [cwd] } },
  })
  await turn.press(0, effect)
  if (effect === 'deny') await turn.press(1, 'deny')
  await turn.ended
  expect(turn.markers()).toEqual(markers)
})
