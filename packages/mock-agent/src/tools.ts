import type { GateOptions } from 'tool-confirm/server'
import * as v from 'valibot'
import { billingTools } from './billing.ts'
import { paintDunes } from './paint-dunes.ts'
import { deskPolicy, deskTools } from './support-desk.ts'

/** One run of a tool's body. */
export interface Execution {
  id: number
  /** Milliseconds since the epoch. */
  at: number
  session: string
  toolName: string
  server?: string
  args: unknown
}

type Args = Record<string, unknown>

/** A tool that touches nothing, and makes up its result. */
interface SimulatedTool {
  server?: string
  run: (args: Args) => string
}

const OUTPUTS: [RegExp, string][] = [
  [/^git status --short/, ' M src/cart.ts\n?? src/cart.test.ts\n src/cart.ts | 2 +-'],
  [/^git status$/, 'On branch main\nUntracked files:\n  src/cart.test.ts'],
  [
    /^git diff src/,
    '-  return sum(items.map(roundedPrice))\n+  return round(sum(items.map(price)))',
  ],
  [/^git add/, '[main 5d1e07c] 1 file changed'],
  [/^grep\b/, 'src/cart.ts:14:  const label = formatPrice(total(items))'],
  [/^sed\b/, 'export function total(items) {\n  return round(sum(items.map(price)))\n}'],
  [/^find\b/, '12'],
  [/^cat package/, '"scripts": {\n  "test": "vitest run"\n}'],
  [/^ls src/, 'cart.test.ts\ncart.ts\ncheckout'],
  [/^git status/, '## main...origin/main\n M src/checkout/retry.ts\n?? docs/retries.md'],
  [/^git log/, '9f2c1ab Retry failed payments\n41d07e3 Cache tax rates\nc88a5f0 Trim the bundle'],
  [/^git diff/, ' src/checkout/retry.ts | 6 ++++--\n 1 file changed'],
  [/^git push/, 'Everything up-to-date'],
  [/^npm test/, ' Test Files  12 passed (12)\n      Tests  148 passed (148)'],
  [/^npm outdated/, 'Package  Current  Latest\nstripe   18.2.0   18.4.1'],
  [/^npm (audit|ci)/, 'found 0 vulnerabilities'],
  [/^ls\b/, 'README.md\ndocs\npackage.json\nsrc'],
  [/^du\b/, '412M\tnode_modules'],
]

function search({ query }: Args): string {
  const pages = ['A practical guide', 'Reference', 'Common mistakes']
  return JSON.stringify(
    pages.map((kind, index) => ({
      title: `${kind}: ${String(query)}`,
      url: `https://example.com/results/${index + 1}`,
      snippet: 'A simulated result. The demo makes no request to the web.',
    })),
  )
}

function failToConnect(): never {
  throw new Error('Simulated: could not connect to postgres://shop:hunter2@db.example/orders')
}

function refund({ order, amount }: Args): string {
  if (order === 'A-1099') throw new Error('Simulated: the card of this order has expired')
  return `Refunded ${String(amount)} on order ${String(order)}`
}

/** Every tool of the agent, by name. */
export const tools = new Map<string, SimulatedTool>(
  Object.entries({
    ...billingTools,
    terminal: {
      run: ({ command }) =>
        OUTPUTS.find(([pattern]) => pattern.test(String(command)))?.[1] ?? 'exit 0 (simulated)',
    },
    web_search: { run: search },
    python: { run: () => 'median 182 ms\np95 431 ms' },
    edit_file: { run: ({ path }) => `Edited ${String(path)}` },
    generate_image: { run: () => JSON.stringify({ url: paintDunes() }) },
    create_issue: { server: 'tracker', run: () => JSON.stringify({ key: 'SHOP-214' }) },
    search_knowledge_base: {
      run: () => 'Refund policy: a full refund within 30 days of delivery.',
    },
    create_event: { run: () => 'Added to the calendar.' },
    save_memory: { run: () => 'Saved.' },
    send_email: { run: ({ to }) => `Sent to ${String(to)}` },
    count_orders: { run: failToConnect },
    export_customers: { run: () => 'Exported 1,204 customers.' },
    refund: { run: refund },
    deploy: { run: ({ environment }) => `Deployed to ${String(environment)}` },
    ...deskTools,
  } satisfies Record<string, SimulatedTool>),
)

const FileEdit = v.strictObject(
  {
    path: v.pipe(
      v.string('path must be text.'),
      v.check(
        (path) => path.startsWith('src/') && !path.includes('..'),
        'path must be inside src/.',
      ),
    ),
    old_string: v.pipe(v.string('old_string must be text.'), v.nonEmpty('old_string is empty.')),
    new_string: v.string('new_string must be text.'),
  },
  'An edit has exactly these fields: path, old_string and new_string.',
)

/** The gate's policy. A tool that is not named here asks. */
export const policy = {
  edit_file: { mode: 'ask', validate: (args: unknown): Args => v.parse(FileEdit, args) },
  deploy: { mode: 'always-ask' },
  refund: { approvers: ['finance'] },
  ...deskPolicy,
} as const

/** Whether a tool's calls wait for a second person, and so are run by the job. */
export const hasApprovers = (toolName: string): boolean => toolName === 'refund'

/** The gate's review hook. It looks up who may export, in a database that is down. */
export const review: GateOptions['review'] = ({ toolName }) =>
  toolName === 'export_customers' ? failToConnect() : undefined
