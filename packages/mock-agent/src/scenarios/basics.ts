import { callAndReport, parallelAndReport, type Scenario, terminal } from '../turn.ts'
import { codingSession } from './coding-session.ts'
import { doubleCharge } from './double-charge.ts'

/** Scenarios about the decision itself. */
export const basics: Scenario[] = [
  doubleCharge,
  {
    id: 'single',
    title: 'One command',
    prompt: 'What changed in this repository lately?',
    async play(turn) {
      await turn.say('I’ll start with the latest commits.')
      await callAndReport(
        turn,
        terminal('git log --oneline -n 3'),
        'Three commits landed lately. The newest one retries failed payments.',
      )
    },
  },
  {
    id: 'repeat',
    title: 'The same tool, three times',
    prompt: 'Research how to retry payments safely.',
    async play(turn) {
      const search = (query: string, success: string): Promise<unknown> =>
        callAndReport(turn, { tool: 'web_search', args: { query } }, success)
      await turn.say('This takes three searches. Always allow on the first covers the other two.')
      await search('idempotency keys', 'Each attempt should carry the same key. Next, the timing.')
      await search('exponential backoff with jitter', 'Now for the errors that deserve a retry.')
      await search('retryable card declines', 'In short: one key, backoff, and soft declines only.')
    },
  },
  {
    id: 'group',
    title: 'Three calls at once',
    prompt: 'Give this project a quick health check.',
    async play(turn) {
      await turn.say('I’ll run three checks side by side.')
      await parallelAndReport(turn, ['git status -sb', 'npm test', 'npm outdated'].map(terminal))
    },
  },
  {
    id: 'matching',
    title: 'How far a rule reaches',
    prompt: 'Review the history, then push.',
    async play(turn) {
      await turn.say('Always allow one `git log`, and the other two follow. The push still asks.')
      const commands = ['git log -n 3', 'git log --oneline', 'git log --stat', 'git push']
      await parallelAndReport(turn, commands.map(terminal))
    },
  },
  {
    id: 'other-recipient',
    title: 'A rule for one recipient',
    prompt: 'Tell the team about the delay.',
    async play(turn) {
      const email = (
        to: string,
        subject: string,
        body: string,
        success: string,
      ): Promise<unknown> =>
        callAndReport(turn, { tool: 'send_email', args: { to, subject, body } }, success)
      await turn.say('Always allow the first email. It covers that address, and no other.')
      await email('team@example.com', 'Release delayed', 'We now ship on Friday.', 'Sent.')
      await email('team@example.com', 'One more thing', 'The review moves too.', 'Now the press.')
      await email('press@example.com', 'Release delayed', 'We now ship on Friday.', 'All sent.')
    },
  },
  codingSession,
  {
    id: 'always-ask',
    title: 'A tool that always asks',
    prompt: 'Ship it to production.',
    async play(turn) {
      await turn.say('A deployment needs your word every time.')
      await callAndReport(
        turn,
        {
          tool: 'deploy',
          args: { service: 'checkout', environment: 'production', commit: '9f2c1ab' },
          message: 'This changes what customers see.',
        },
        'The new version is live.',
      )
    },
  },
  {
    id: 'second-person',
    title: 'Someone else must approve',
    prompt: 'Refund order A-1042.',
    leavesCall: true,
    async play(turn) {
      await turn.say(
        'A refund needs someone from finance, so I have sent it to their inbox. ' +
          'It waits there even if you type on, start a new chat or close this tab.',
      )
      await turn.leave(
        {
          tool: 'refund',
          args: { order: 'A-1042', amount: '249.00 EUR', cause: 'Arrived damaged' },
        },
        'The refund is approved, and on its way to the customer.',
      )
    },
  },
  {
    id: 'reissue',
    title: 'Asked again after a denial',
    prompt: 'Reinstall the dependencies.',
    async play(turn) {
      const install = terminal('npm ci')
      const success = 'The dependencies now match the lockfile.'
      await turn.say('I’ll install from the lockfile. Deny this once to see me ask again.')
      const first = await callAndReport(turn, install, success)
      if (first.status !== 'denied') return
      await turn.say('I see no other way to do it, so I’ll ask one more time.')
      await callAndReport(turn, install, success)
    },
  },
  {
    id: 'knowledge-base',
    title: 'An automatic lookup',
    prompt: 'What is our refund policy?',
    async play(turn) {
      await callAndReport(
        turn,
        {
          tool: 'search_knowledge_base',
          args: { query: 'refund policy', limit: 3 },
          message: 'The app looks this up before the model answers.',
        },
        'Customers get a full refund within 30 days of delivery.',
      )
    },
  },
  {
    id: 'sub-agent',
    title: 'A sub-agent asks',
    prompt: 'Have someone audit our dependencies.',
    async play(turn) {
      await turn.say('I’m handing this to a sub-agent. Its requests still come to you.')
      await callAndReport(
        turn,
        { ...terminal('npm audit --omit=dev'), agent: 'security-reviewer' },
        'The sub-agent found no known vulnerabilities.',
      )
    },
  },
]
