import { callAndReport, type Scenario, terminal, type Turn } from '../turn.ts'

/** Six slow calls, all of which one rule covers. */
async function readHistory(turn: Turn): Promise<void> {
  for (const folder of ['cart', 'checkout', 'search', 'account', 'admin', 'emails']) {
    await turn.think()
    await callAndReport(
      turn,
      terminal(`git log --oneline -n 3 src/${folder}`),
      `Nothing unusual in \`src/${folder}\`.`,
    )
  }
}

/** Scenarios in which an approval could get lost or mixed up. */
export const trouble: Scenario[] = [
  {
    id: 'compare',
    title: 'Two runs, one call id',
    prompt: 'What have I not committed yet?',
    async play(turn) {
      const command = turn.model === 'model-b' ? 'git diff --stat' : 'git status -sb'
      await turn.say('Let me check the working tree.')
      await callAndReport(turn, terminal(command), 'You changed `src/checkout/retry.ts`.')
    },
  },
  {
    id: 'stop-mid-turn',
    title: 'Stop in mid-turn',
    prompt: 'Go through the history, folder by folder.',
    async play(turn) {
      await turn.say('Always allow the first command, then press Stop. Nothing starts after that.')
      await readHistory(turn)
    },
  },
  {
    id: 'stop-offline',
    title: 'Stop while offline',
    prompt: 'Go through the history, on a bad connection.',
    trap: 'stop-offline',
    async play(turn) {
      await turn.say(
        'Always allow the first command, then press Stop. The network will be down for four ' +
          'seconds, and I go on until your Stop gets through.',
      )
      await readHistory(turn)
    },
  },
  {
    id: 'flaky',
    title: 'The answer fails to send',
    prompt: 'Run the tests on the unreliable server.',
    trap: 'answer-fails',
    async play(turn) {
      await turn.say('Your first answer will hit a server error. Answer again to get through.')
      await callAndReport(turn, terminal('npm test'), 'All 148 tests pass, and they ran just once.')
    },
  },
  {
    id: 'review-fails',
    title: 'The server’s check fails',
    prompt: 'Export the customer list.',
    async play(turn) {
      await turn.say('The server checks each export first. That check will fail, so nothing runs.')
      await callAndReport(turn, { tool: 'export_customers', args: { format: 'csv' } }, 'Exported.')
    },
  },
  {
    id: 'tool-fails',
    title: 'An error with a password',
    prompt: 'How many orders are still open?',
    async play(turn) {
      await turn.say('This tool will fail, with a password in its error. Only the server logs it.')
      await callAndReport(turn, { tool: 'count_orders', args: { status: 'open' } }, 'Counted.')
    },
  },
  {
    id: 'refund-fails',
    title: 'Approved, and then it fails',
    prompt: 'Refund order A-1099.',
    leavesCall: true,
    async play(turn) {
      await turn.say('Allow this in the inbox. The refund will fail, and the inbox will say so.')
      const args = { order: 'A-1099', amount: '80.00 EUR', cause: 'Never arrived' }
      await turn.leave({ tool: 'refund', args }, 'Refunded.')
    },
  },
  {
    id: 'expiry',
    title: 'Nobody answers in time',
    prompt: 'Quick, how big is node_modules?',
    timeoutMs: 3000,
    async play(turn) {
      await turn.say('This request expires after three seconds.')
      await callAndReport(turn, terminal('du -sh node_modules'), 'Just in time: it takes 412 MB.')
    },
  },
]
