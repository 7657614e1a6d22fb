import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { expect, it, onTestFinished, vi } from 'vitest'
import { serve } from '../../../../apps/example-python/python.ts'
import { createChat } from '../../src/adapters/sse/chat.ts'
import { runCommand } from '../../src/cli/command.ts'
import { getFromGate } from '../../src/client/schemas.ts'
import { claimOf, createConfirmationStore } from '../../src/core/index.ts'
import { rulesSchema } from '../../src/query/gate-api.ts'
import { readPage, root } from '../markdown-pages.ts'

const EXAMPLE = join(root, 'apps/example-python/backend')
const PROMPT = 'Mail ada@example.com'

async function start(folder, env?) {
  const { url, child } = await serve(folder, env)
  onTestFinished(() => void child.kill('SIGKILL'))
  return `${url}/api`
}

async function check(api, ...args) {
  let text = ''
  const output = { write: (chunk) => (text += chunk) }
  const argv = ['check', `${api}/chat`, `${api}/tool-confirm`, '--prompt', PROMPT, ...args]
  const terminal = { input: Readable.from([]), output, errors: output }
  await runCommand([...argv, '--safe-tool', 'send_email', '--pause', '0.05'], terminal)
  return text
}

async function openChat(api, more?) {
  const store = createConfirmationStore()
  const chat = createChat(store, 'chat', !!more?.historyUrl)
  const options = () => ({ url: `${api}/chat`, confirmUrl: `${api}/tool-confirm`, ...more })
  await chat.restore(options)
  return {
    store,
    last: () => store.list().at(-1),
    say: (text) => void chat.send(text, options),
    reads: (...claims) =>
      vi.waitFor(() => expect(store.list().map(claimOf)).toEqual(claims), 10_000),
  }
}

it('the example keeps every promise', async () => {
  const api = await start(EXAMPLE)
  const text = await check(api, '--history', `${api}/chat`, '--witness', `${api}/outbox`)
  expect(text).toContain('9 held, 0 broken, 1 skipped.')
  const hasty = await start(EXAMPLE, { WAIT_SECONDS: '2' })
  expect(await check(hasty, '--only', 'expiry', '--witness', `${hasty}/outbox`)).toContain(
    '3 held, 0 broken, 0 skipped.',
  )
})

it('the example takes an edit after a reload, refuses a bad one, and lists its rules', async () => {
  const api = await start(EXAMPLE)
  const history = { historyUrl: `${api}/chat` }
  const first = await openChat(api, history)
  first.say(`${PROMPT} and bo@example.com and bo@example.com`)
  await first.reads('waiting')

  const { store, last, reads } = await openChat(api, history)
  const edit = (subject) => ({ editedArgs: { ...last().args, subject } })
  await store.decide(last(), 'allow_once', edit(''))
  expect(last()).toMatchObject({ status: 'pending', error: expect.stringContaining('subject') })
  await store.decide(last(), 'allow_once', edit('Edited'))
  await reads('done', 'waiting')
  await store.decide(last(), 'allow_session')
  await first.reads('done', 'done', 'done')

  const sent = await (await fetch(`${api}/outbox`)).json()
  expect(sent.map(({ subject }) => subject === 'Edited')).toEqual([true, false, false])
  expect(first.store.list().map(({ editedArgs }) => editedArgs)).toEqual([
    sent[0],
    undefined,
    undefined,
  ])
  const listed = await getFromGate({ confirmUrl: `${api}/tool-confirm` }, 'rules', rulesSchema)
  expect(listed.rules).toMatchObject([
    { id: first.last().rule.id, covers: 'emails to bo@example.com' },
  ])
})

it("the guide's least backend passes, and the page keeps its Always allow", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'guide-'))
  const witness = join(folder, 'runs.log')
  const tool = `def send_email(to):\n    with open("runs.log", "a") as log: print(to, file=log)\n`
  writeFileSync(join(folder, 'tools.py'), tool)
  writeFileSync(
    join(folder, 'main.py'),
    /^```python\n([^]*?)^```/m.exec(readPage('docs/guides/backend.md'))[1],
  )
  const api = await start(folder)
  expect(await check(api, '--witness', witness)).toContain('6 held, 0 broken, 4 skipped.')

  const { store, last, say, reads } = await openChat(api)
  say(PROMPT)
  await reads('waiting')
  await store.decide(last(), 'allow_session')
  await reads('done')
  say(PROMPT)
  await reads('done', 'done')
})
