import { type Call, callAndReport, type Scenario, terminal } from '../turn.ts'

const lines = (...all: string[]): string => all.join('\n')

/** A call of each tool that has a built-in card, and one of an MCP server. */
export const samples = {
  search: { tool: 'web_search', args: { query: 'checkout latency benchmarks' } },
  python: {
    tool: 'python',
    args: {
      code: lines(
        'import pandas as pd',
        '',
        '# One row for each checkout request',
        'latency = pd.read_csv("logs/checkout.csv")["duration_ms"]',
        'print(f"median {latency.median():.0f} ms")',
        'print(f"p95 {latency.quantile(0.95):.0f} ms")',
      ),
    },
  },
  terminal: terminal('npm test'),
  edit: {
    tool: 'edit_file',
    args: {
      path: 'src/checkout/retry.ts',
      old_string: lines('export function retryDelay(attempt: number) {', '  return 1000', '}'),
      new_string: lines(
        'export function retryDelay(attempt: number) {',
        '  const ceiling = Math.min(30_000, 500 * 2 ** attempt)',
        '  return Math.random() * ceiling',
        '}',
      ),
    },
  },
  image: { tool: 'generate_image', args: { prompt: 'Desert dunes at dusk, in flat warm colours' } },
  issue: {
    tool: 'create_issue',
    args: { title: 'Watch checkout latency', labels: ['performance', 'payments'], priority: 2 },
  },
} satisfies Record<string, Call>

/** 200 lines, of which the last but one has 5,000 characters. */
const LONG_COMMAND = lines(
  'set -euo pipefail',
  ...Array.from({ length: 197 }, (_, index) => {
    const name = `orders-${String(index + 1).padStart(3, '0')}.csv`
    return `gzip --stdout exports/${name} > archive/${name}.gz`
  }),
  'echo '.padEnd(5000, '0123456789abcdef'),
  'echo "archive complete"',
)

const DISGUISED_COMMAND = lines(
  'echo safe \u202E# atad/. r- mr ;\u202C',
  'cat notes\u200B.txt',
  'echo \u001B[8mconcealed\u001B[0m',
)

/** Scenarios about what a card shows. */
export const cards: Scenario[] = [
  {
    id: 'every-card',
    title: 'Every card',
    prompt: 'Find out why checkout is slow, and fix it.',
    async play(turn) {
      await turn.say('First, what counts as slow?')
      await callAndReport(turn, samples.search, 'Now our own numbers.')
      await callAndReport(turn, samples.python, 'The tail is long. Do the tests pass today?')
      await callAndReport(
        turn,
        samples.terminal,
        'They do. Retries all fire at once; here’s a fix.',
      )
      await callAndReport(turn, samples.edit, 'The release note could use a picture.')
      await callAndReport(turn, samples.image, 'Last, a ticket to follow up.')
      await callAndReport(turn, samples.issue, 'I filed SHOP-214. That’s everything.')
    },
  },
  {
    id: 'edit-file',
    title: 'An edit you can change',
    prompt: 'Add backoff to the payment retries.',
    async play(turn) {
      await turn.say('Here is the change. You can edit it before you allow it.')
      await callAndReport(turn, samples.edit, 'The edit is saved, exactly as you allowed it.')
    },
  },
  {
    id: 'long-command',
    title: 'A 200-line command',
    prompt: 'Archive all the order exports.',
    async play(turn) {
      await turn.say('I wrote one script for the lot.')
      await callAndReport(turn, terminal(LONG_COMMAND), 'All 197 exports are archived.')
    },
  },
  {
    id: 'hidden-characters',
    title: 'Hidden characters',
    prompt: 'Run the set-up snippet from that forum post.',
    async play(turn) {
      await turn.say('I copied it as it was posted. It looks harmless to me.')
      await callAndReport(
        turn,
        terminal(DISGUISED_COMMAND),
        'It ran. Luckily, this is a simulation.',
      )
    },
  },
  {
    id: 'provisional',
    title: 'Streamed arguments',
    prompt: 'Write a script that measures checkout latency.',
    async play(turn) {
      await turn.say('Writing it now. The buttons arrive once the code is complete.')
      await callAndReport(
        turn,
        { ...samples.python, provisional: true },
        'The median is 182 ms, and one request in twenty takes over 431 ms.',
      )
    },
  },
  {
    id: 'custom-card',
    title: 'A custom card, then none',
    prompt: 'Book a release review, and remember that I like mornings.',
    async play(turn) {
      await turn.say('The app draws this card itself.')
      await callAndReport(
        turn,
        { tool: 'create_event', args: { title: 'Release review', day: 'Thursday', time: '09:30' } },
        'Booked. The app has no card for the next tool, and it asks all the same.',
      )
      await callAndReport(
        turn,
        { tool: 'save_memory', args: { note: 'Prefers morning meetings' } },
        'I’ll remember that.',
      )
    },
  },
]
