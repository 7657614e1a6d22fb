import { render } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { acpAdapter } from '../src/adapters/acp/index.ts'
import { sseAdapter } from '../src/adapters/sse/index.ts'
import { ToolCard } from '../src/cards/index.ts'
import { ToolConfirmationProvider } from '../src/index.ts'
import { canUseTool } from '../src/server/claude/index.ts'
import { replayAcp } from './peers/acp.ts'
import { openBench, until } from './peers/bench.ts'
import { replayCodex } from './peers/codex.ts'
import { recordedCase } from './peers/recordings.ts'
import { ANA, setup } from './server/harness.ts'
import { framesOf } from './sse-helpers.ts'

/** Draws the first call of a replayed turn with the built-in cards. */
function draw({ store }, streamedPart?) {
  const [{ scope, toolCallId }] = store.list()
  const part = { type: 'tool', toolName: '', toolCallId, args: undefined, state: 'started' }
  const { container } = render(
    <ToolConfirmationProvider store={store}>
      <ToolCard scope={scope} part={streamedPart ?? part} />
    </ToolConfirmationProvider>,
  )
  const texts = (selector) =>
    [...container.querySelectorAll(selector)].map((one) => one.textContent)
  return { text: container.querySelector('[data-tool-confirm="card"]').textContent, texts }
}

/** A recorded ACP request that still waits, with these fields of its call changed. */
function waitingAcp(agent, name, change = (call) => call) {
  const bench = openBench()
  const lines = recordedCase(`acp-${agent}.jsonl`, name)
  const { params } = lines.find(({ message }) => 'id' in message).message
  void acpAdapter(bench.run).requestPermission({ ...params, toolCall: change(params.toolCall) })
  return bench
}

describe('Codex', () => {
  it('has a file edit drawn as the diff of the earlier item', async () => {
    const { texts } = draw(await replayCodex('patch-update', 'deny_once'))
    expect(texts('.tc-removed')).toEqual([expect.stringContaining('one')])
    expect(texts('.tc-added')).toEqual([expect.stringContaining('1')])
  })

  it('has the bare content of an added file drawn as added', async () => {
    const { text, texts } = draw(await replayCodex('patch', 'allow_once'))
    expect(texts('.tc-added')).toEqual([expect.stringContaining('hi')])
    expect(text).toContain('Done')
  })

  it('has an interrupted call read as not run', async () => {
    expect(draw(await replayCodex('interrupt')).text).toContain('did not run')
  })
})

describe('an ACP agent', () => {
  it('has a patch of version 2 drawn as a diff, and unknown content as fields', () => {
    const patch = { format: 'git_patch', text: 'diff --git /a /a\n@@ -1 +1 @@\n-one\n+two\n' }
    const content = [
      { type: 'diff', changes: [{ operation: 'modify', path: '/a' }], patch },
      { type: '_deploy', target: 'production' },
    ]
    const { text, texts } = draw(
      waitingAcp('gemini-cli', 'overwrite', (call) => ({ ...call, content })),
    )
    expect([texts('.tc-removed'), texts('.tc-added')]).toEqual([['-one'], ['+two']])
    expect(text).toMatch(/Target.*production/)
  })

  it.each(['gemini-cli', 'claude-agent'])(
    '%s has its command drawn once, line by line',
    (agent) => {
      const { texts } = draw(waitingAcp(agent, 'deny'))
      expect(texts('.tc-code').filter((code) => code.includes('touch'))).toEqual([
        'touch a\ntouch b',
      ])
      expect(texts('.tc-title').join()).not.toContain('touch')
    },
  )

  it('has what a write removes drawn, from a diff beside its input', () => {
    const withOldText = (call) => ({ ...call, content: [{ ...call.content[0], oldText: 'one\n' }] })
    const { texts } = draw(waitingAcp('claude-agent', 'overwrite', withOldText))
    expect(texts('.tc-removed')).toEqual([expect.stringContaining('one')])
  })

  it('is not said to make a new file where it sends no old text', () => {
    const { text } = draw(waitingAcp('claude-agent', 'overwrite'))
    expect(text).toMatch(/replaces/i)
    expect(text).not.toMatch(/new file/i)
  })

  it('has its own option quoted, on the button and the record, and nothing said of its reach', async () => {
    const waiting = draw(waitingAcp('gemini-cli', 'always'))
    const decided = draw(await replayAcp('gemini-cli', 'always', 'proceed_always'))
    for (const { text } of [waiting, decided]) {
      expect(text).toContain('Allow for this session')
      expect(text).not.toMatch(/covers|always/i)
    }
  })
})

describe('Claude behind the gate', () => {
  const [ask, result] = ['ask', 'user'].map((wanted) =>
    recordedCase('claude-agent-sdk.jsonl', 'allow').find(({ dir }) => dir === wanted),
  )

  it('has the path that made it ask on its card', async () => {
    const { run, frames } = setup().open()
    void canUseTool(run)(ask.toolName, ask.input, { ...ask.options, signal: run.signal })
    await until(() => expect(frames).toHaveLength(1))
    const bench = openBench()
    const part = sseAdapter(bench.run, { confirmUrl: 'http://app.test/tool-confirm' }).push(
      frames[0],
    )
    expect(draw(bench, part).text).toContain('Blocked path/w/scratch/marker')
  })

  it.each([
    ['no outcome where it was told none', false, /Done|Running|Failed|did not run/],
    ['the outcome that it was told', true, /Done/],
  ])('has a card that claims %s', async (_name, isTold, outcome) => {
    const { gate } = setup({ tools: { Bash: { mode: 'allow' } } })
    const response = gate.stream({ ...ANA, scope: 'turn' }, async (run) => {
      const gated = canUseTool(run)
      await gated(ask.toolName, ask.input, { ...ask.options, signal: run.signal })
      if (isTold) await gated.observe({ type: 'user', message: { content: [result.block] } })
    })
    const bench = openBench()
    const { push } = sseAdapter(bench.run, { confirmUrl: 'http://app.test/tool-confirm' })
    const parts = framesOf(await response.text()).map((frame) => push(frame))
    const { text } = draw(bench, parts.findLast(Boolean))
    expect(text).toContain('Allowed')
    expect(outcome.test(text)).toBe(isTold)
  })
})
