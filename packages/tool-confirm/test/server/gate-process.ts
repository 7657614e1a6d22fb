// One server process for the multi-process tests. It takes orders over IPC.
import { appendFileSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { createGate } from '../../src/server/index.ts'

const [location = '', executions = ''] = process.argv.slice(2)
const load = (entry: string) => import(`../../src/server/stores/${entry}/index.ts`)

async function openStore() {
  const url = location
  if (url.startsWith('redis:')) return (await load('redis')).redisStore({ url })
  if (url.startsWith('postgres:')) return (await load('postgres')).postgresStore({ url })
  return (await load('sqlite')).sqliteStore({ path: location })
}

const tools = { refund: { approvers: ['finance'] } }
const gate = createGate({ store: await openStore(), tools, limits: { storeMs: 60_000 } })
flushCompileCache()
const who = { user: 'ana', session: 'chat-1' }
const results: Promise<unknown>[] = []

function execute({ n, hang }: { n: number; hang?: boolean }) {
  appendFileSync(executions, `${n}\n`)
  return hang ? new Promise(() => {}) : n
}

function guard(n: number) {
  return new Promise((resolve) => {
    const run = gate.openRun({ ...who, emit: (frame) => resolve(frame.approval_id) })
    results.push(run.guard('job', execute)({ n }))
  })
}

/** Runs all that is allowed. */
async function job() {
  const { calls } = await gate.listAllowed({ limit: 100 })
  return Promise.all(calls.map((call) => gate.openRun(who).consume(call, execute)))
}

const orders = {
  job,
  request: (all: object[]) =>
    Promise.all(all.map((args) => gate.openRun(who).request({ toolName: 'refund', args }))),
  ping: () => 'ready',
  guard: (numbers: number[]) => Promise.all(numbers.map(guard)),
  results: () => Promise.all(results),
  resolve: (answers: { approvalId: string; decision: string }[]) =>
    Promise.all(
      answers.map((answer) =>
        gate.resolve({ ...who, ...answer }).catch(({ message }) => ({ failed: message })),
      ),
    ),
  consume: (calls: { approvalId: string; args: { n: number } }[]) =>
    Promise.all(
      calls.map((call) => gate.openRun(who).consume({ toolName: 'job', ...call }, execute)),
    ),
}

process.on('message', ({ order, input }: { order: keyof typeof orders; input: never }) => {
  void Promise.resolve(orders[order](input)).then((reply) => process.send?.(reply))
})
process.on('disconnect', () => process.exit())
