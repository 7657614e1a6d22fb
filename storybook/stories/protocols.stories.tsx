import type { ReactElement } from 'react'
import { expect, screen, userEvent, waitFor } from 'storybook/test'
import preview from '../.storybook/preview.tsx'
import { Recording, type Replay } from './support/recording.tsx'
import * as replays from './support/replays.ts'

const showing = (replay: Replay) => (): ReactElement => <Recording replay={replay} />

async function press(name: string | RegExp): Promise<void> {
  await userEvent.click(await screen.findByRole('button', { name }))
}

async function expectWaiting(count: number): Promise<void> {
  const waiting = (): HTMLElement[] => screen.getAllByRole('group', { name: /^Needs approval/ })
  await waitFor(() => expect(waiting()).toHaveLength(count))
}

async function expectSent(...texts: string[]): Promise<void> {
  const log = screen.getByRole('log', { name: 'Sent to the agent' })
  for (const text of texts) await waitFor(() => expect(log).toHaveTextContent(text))
}

const meta = preview.meta({ title: 'Protocols', tags: ['!autodocs'] })

export const Mcp = meta.story({
  name: 'MCP',
  render: showing(replays.mcp),
  play: () => expectWaiting(2),
})

export const McpAnswered = meta.story({
  name: 'MCP, answered',
  render: showing(replays.mcp),
  async play() {
    await press(/^Always allow:.*a\.txt/)
    await press(/^Deny:.*b\.txt/)
    await expectSent('"_meta":{"persist":"session"}', '{"action":"decline"}')
  },
})

export const Codex = meta.story({
  render: showing(replays.codex),
  play: () => expectWaiting(1),
})

export const CodexAnswered = meta.story({
  name: 'Codex, answered',
  render: showing(replays.codex),
  async play() {
    await press(/^More/)
    await press(/^Allow in every chat/)
    await expectSent('{"execpolicy_amendment":["npm","install"]}')
  },
})

export const Acp = meta.story({
  name: 'ACP',
  render: showing(replays.acp),
  play: () => expectWaiting(2),
})

export const AcpStopped = meta.story({
  name: 'ACP, rejected and stopped',
  render: showing(replays.acp),
  async play() {
    await press(/^Reject:.*b\.txt/)
    await press('Stop')
    await expectSent('"optionId":"o3"', '{"outcome":"cancelled"}')
  },
})

export const AgUi = meta.story({
  name: 'AG-UI',
  render: showing(replays.agUi),
  play: () => expectWaiting(2),
})

export const AgUiAnswered = meta.story({
  name: 'AG-UI, answered',
  render: showing(replays.agUi),
  async play() {
    await press(/^Allow:.*a\.txt/)
    await screen.findByText('Waiting for 1 more answer')
    await press(/^Deny:.*b\.txt/)
    await expectSent('{"approved":true}', '{"approved":false}')
    await screen.findByRole('group', { name: /^Denied by you/ })
  },
})

export const LangGraph = meta.story({
  name: 'LangGraph',
  render: showing(replays.langGraph),
  play: () => expectWaiting(2),
})

export const LangGraphAnswered = meta.story({
  name: 'LangGraph, answered',
  render: showing(replays.langGraph),
  async play() {
    await press(/^Allow:.*a\.txt/)
    await press(/^More.*b\.txt/)
    await userEvent.type(screen.getByRole('textbox'), 'Keep b.txt')
    await press('Deny with this reason')
    await expectSent('[{"type":"approve"},{"type":"reject","message":"Keep b.txt"}]')
  },
})
