import { expect, waitFor } from 'storybook/test'
import { RulesPanel } from 'tool-confirm/query'
import preview from '../.storybook/preview.tsx'
import {
  brokenGate,
  confirmUrl,
  gateWithHistory,
  gateWithOldRule,
  gateWithPicks,
  newGate,
} from './support/gates.ts'
import { gitLog } from './support/calls.ts'
import { scene } from './support/scene.ts'
import { ask, decide } from './support/steps.ts'

const meta = preview.meta({
  title: 'Components/RulesPanel',
  component: RulesPanel,
  args: { confirmUrl, session: 'chat' },
  parameters: { scene: { queries: true } },
})

export const Filled = meta.story({ parameters: { server: gateWithHistory, shows: 'git log' } })

export const Dark = Filled.extend({ globals: { theme: 'dark' } })

export const Picked = meta.story({ parameters: { server: gateWithPicks, shows: '9 times left' } })

/** A stored rule that would be too wide today stays in the list until it is revoked. */
export const NoLongerAnswers = meta.story({
  parameters: { server: gateWithOldRule, shows: 'No longer answers' },
})

export const Empty = meta.story({ parameters: { server: newGate, shows: 'Nothing is remembered' } })

export const LoadFailed = meta.story({
  parameters: { server: brokenGate, shows: 'reported an error' },
})

/** With no `confirmUrl`, it lists the rules that the browser's store keeps. */
export const LocalRules = meta.story({
  args: { confirmUrl: undefined },
  parameters: scene('git log', ask(gitLog), decide(gitLog, 'allow_session')),
})

export const Revoking = Filled.extend({
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await expect(await canvas.findAllByRole('button', { name: /^Revoke/ })).toHaveLength(3)
    await userEvent.click(canvas.getByRole('button', { name: /^Revoke.*python/ }))
    await waitFor(() => expect(canvas.getAllByRole('button', { name: /^Revoke/ })).toHaveLength(2))
  },
})
