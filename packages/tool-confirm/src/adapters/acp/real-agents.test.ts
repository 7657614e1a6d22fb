import { describe, expect, it } from 'vitest'
import { replayAcp } from '../../../test/peers/acp.ts'
import { claimOf } from '../../core/approval/claim.ts'

it.each([
  ['gemini-cli', 'allow', ['proceed_once'], ['done']],
  ['gemini-cli', 'deny', ['cancel'], ['not-run']],
  ['gemini-cli', 'always', ['proceed_always'], ['done']],
  ['gemini-cli', 'stop', ['stop'], ['not-run']],
  ['claude-agent', 'allow', ['allow-once'], ['done']],
  ['claude-agent', 'deny', ['reject'], ['not-run']],
  ['claude-agent', 'always', ['allow-with-updates', 'reject'], ['done', 'not-run']],
  ['claude-agent', 'stop', ['stop'], ['not-run']],
])(
  '%s, %s: gives the recorded replies, and claims what ran',
  async (agent, name, presses, claims) => {
    const { replies, recorded, store } = await replayAcp(agent, name, ...presses)
    expect(replies).toEqual(recorded)
    expect(store.list().map(claimOf)).toEqual(claims)
  },
)

describe('Gemini CLI', () => {
  it('has its command, which is only in the title, shown as a command', async () => {
    const { approval } = await replayAcp('gemini-cli', 'deny', 'cancel')
    expect(approval).toMatchObject({
      toolName: 'terminal',
      message: '[current working directory /w/scratch] (Make a marker)',
    })
    expect(approval.args).toEqual({ command: 'touch a\ntouch b' })
  })

  it('has its write shown with the text that it removes', async () => {
    const { approval } = await replayAcp('gemini-cli', 'overwrite', 'cancel')
    expect(approval).toMatchObject({
      toolName: 'edit_file',
      declaration: { title: 'Writing to old.txt', annotations: { readOnlyHint: false } },
      args: { path: '/w/scratch/old.txt', oldText: 'one\ntwo\n', newText: 'new\n' },
    })
  })

  it('keeps the words of its own option, which covers more than this command', async () => {
    const { approval } = await replayAcp('gemini-cli', 'always', 'proceed_always')
    expect(approval.choice.label).toBe('Allow for this session')
    expect(approval.choice.covers).toBeUndefined()
  })
})

describe("Claude's agent", () => {
  it('has its command shown once', async () => {
    const { approval } = await replayAcp('claude-agent', 'deny', 'reject')
    expect(approval).toMatchObject({ toolName: 'Bash', args: { command: 'touch a\ntouch b' } })
    expect(approval.message).toBeUndefined()
  })

  it('is not said to make a new file where it sends no old text', async () => {
    const { approval } = await replayAcp('claude-agent', 'overwrite', 'reject')
    expect(approval.args).toEqual({ file_path: '/w/scratch/old.txt', content: 'new\n' })
  })
})
