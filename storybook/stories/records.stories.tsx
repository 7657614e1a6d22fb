import { ToolConfirmationControls } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { gitLog } from './support/calls.ts'
import { controlsMeta, ended } from './support/controls.tsx'
import { scene } from './support/scene.ts'
import { ask, close, decide } from './support/steps.ts'

const byYou = { status: 'allowed', by: 'user' } as const

/**
 * What `ToolConfirmationControls` leaves once a call has ended. It says that a tool did not run
 * only with evidence.
 */
const meta = preview.meta({
  title: 'Components/Records',
  component: ToolConfirmationControls,
  ...controlsMeta,
})

export const Allowed = meta.story({ parameters: ended('Allowed by you', byYou) })

/** Inside an app's own card, the record is one quiet line. */
export const Inline = meta.story({
  args: { variant: 'inline' },
  parameters: ended('The tool ran.', { ...byYou, execution: 'done' }),
})

export const Running = meta.story({
  parameters: ended('The tool is running.', { ...byYou, execution: 'running' }),
})

export const Done = meta.story({
  parameters: ended('The tool ran.', { ...byYou, execution: 'done' }),
})

export const Failed = meta.story({
  parameters: ended('The tool failed.', { ...byYou, execution: 'failed' }),
})

/** Allowed, and then stopped before the tool started. */
export const AllowedButNotRun = meta.story({
  parameters: ended('did not run', { ...byYou, execution: 'not-run' }),
})

export const AllowedWithEdits = meta.story({
  parameters: ended('with edited arguments', { ...byYou, editedArgs: { command: 'git log -n 1' } }),
})

export const AllowedByRule = meta.story({
  parameters: ended('Allowed by a rule', {
    status: 'allowed',
    by: 'rule',
    rule: { id: 'r', covers: 'git log …' },
  }),
})

export const AllowedByRuleForEveryChat = meta.story({
  parameters: ended('in every chat', {
    status: 'allowed',
    by: 'rule',
    rule: { id: 'r', covers: 'git log …', always: true },
  }),
})

export const AllowedByPattern = meta.story({
  parameters: ended('git log *', { status: 'allowed', by: 'policy', pattern: 'git log *' }),
})

export const AllowedBySecondPerson = meta.story({
  parameters: ended('Allowed by finance-lead', { ...byYou, approver: 'finance-lead' }),
})

export const Denied = meta.story({
  parameters: ended('Read the changelog instead.', {
    status: 'denied',
    by: 'user',
    reason: 'Read the changelog instead.',
  }),
})

export const Blocked = meta.story({
  parameters: scene('Blocks every terminal call', ask(gitLog), decide(gitLog, 'deny_session')),
})

export const DeniedByPolicy = meta.story({
  parameters: ended('Denied by policy', { status: 'denied', by: 'policy' }),
})

/** The app's `review` threw, so the gate refused the call. */
export const ReviewFailed = meta.story({
  parameters: ended('could not check this', {
    status: 'denied',
    by: 'policy',
    why: { code: 'The review failed:' },
  }),
})

export const DeniedBySecondPerson = meta.story({
  parameters: ended('Denied by finance-lead', {
    status: 'denied',
    by: 'user',
    approver: 'finance-lead',
    reason: 'This order was refunded last week.',
  }),
})

export const Expired = meta.story({
  parameters: ended('Expired. The tool did not run.', { status: 'expired' }),
})

export const Cancelled = meta.story({
  parameters: ended('Cancelled. The tool did not run.', { status: 'cancelled' }),
})

/** The gate says why, with a code that the page words in the person's language. */
export const CancelledByNewerMessage = meta.story({
  parameters: ended('A newer message', {
    status: 'cancelled',
    why: { code: 'A newer message took its place.' },
  }),
})

/** Stop was pressed and the server has not replied, so nothing is claimed of the tool. */
export const StoppedOnThisPage = meta.story({
  parameters: scene('this page', ask(gitLog), close('cancelled')),
})

export const ExpiredOnThisPage = meta.story({
  parameters: ended('this page', { status: 'expired', confirmed: false }),
})

export const Unknown = meta.story({ parameters: ended('may have run', { status: 'unknown' }) })

/** An Allow failed on a server that would run its tool again for any further answer. */
export const NoSecondAnswer = meta.story({
  parameters: ended('could run a tool twice', {
    status: 'unknown',
    why: {
      code: 'An Allow may already have reached the server. Another answer could run a tool twice, so none is sent. If this chat stays stuck, start a new one.',
    },
  }),
})
