import { expect } from 'storybook/test'
import { AuditLog } from 'tool-confirm/query'
import preview from '../.storybook/preview.tsx'
import {
  brokenGate,
  confirmUrl,
  gateWithEndings,
  gateWithHistory,
  gateWithPicks,
  newGate,
} from './support/gates.ts'

const meta = preview.meta({
  title: 'Components/AuditLog',
  component: AuditLog,
  args: { confirmUrl },
  parameters: { scene: { queries: true } },
})

export const Filled = meta.story({
  parameters: { server: gateWithHistory, shows: 'git log --stat' },
})

export const Dark = Filled.extend({ globals: { theme: 'dark' } })

/** Each way in which a call can end without running says why, and a revoked rule has a row. */
export const Endings = meta.story({ parameters: { server: gateWithEndings, shows: 'Revoked' } })

export const EndingsInGerman = Endings.extend({
  globals: { language: 'de' },
  parameters: { shows: 'widerrufen' },
})

export const Empty = meta.story({ parameters: { server: newGate, shows: 'No call has been made' } })

export const LoadFailed = meta.story({
  parameters: { server: brokenGate, shows: 'reported an error' },
})

export const OneItemForEachCall = Filled.extend({
  tags: ['!autodocs'],
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(4)
  },
})

export const Picked = meta.story({ parameters: { server: gateWithPicks, shows: '9 times left' } })
