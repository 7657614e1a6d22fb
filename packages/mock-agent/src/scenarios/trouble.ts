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
