import { callAndReport, type Scenario, terminal } from '../turn.ts'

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
      for (const folder of ['cart', 'checkout', 'search', 'account', 'admin', 'emails']) {
        await turn.think()
        await callAndReport(
          turn,
          terminal(`git log --oneline -n 3 src/${folder}`),
          `Nothing unusual in \`src/${folder}\`.`,
        )
      }
    },
  },
  {
    id: 'flaky',
    title: 'The answer fails to send',
    prompt: 'Run the tests on the unreliable server.',
    flaky: true,
    async play(turn) {
      await turn.say('Your first answer will hit a server error. Answer again to get through.')
      await callAndReport(turn, terminal('npm test'), 'All 148 tests pass, and they ran just once.')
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
