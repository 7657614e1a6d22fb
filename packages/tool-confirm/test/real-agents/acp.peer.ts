import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable, Writable } from 'node:stream'
import { client, ndJsonStream } from '@agentclientprotocol/sdk'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { acpAdapter } from '../../src/adapters/acp/index.ts'
import { openPage } from './page.ts'
import { claudeEnvironment, environment, markersIn, newFolder, startProgram } from './programs.ts'
import { startModel } from './scripted-model.ts'

function geminiEnvironment(modelUrl) {
  const settings = {
    security: { auth: { selectedType: 'gemini-api-key' } },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    tools: { useRipgrep: false },
  }
  const variables = {
    GOOGLE_GEMINI_BASE_URL: modelUrl,
    GEMINI_API_KEY: 'dummy',
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }
  return environment(variables, { '.gemini/settings.json': JSON.stringify(settings) })
}

const AGENTS = [
  {
    argv: ['gemini', '--acp', '-m', 'gemini-2.5-flash'],
    environmentFor: geminiEnvironment,
    shell: 'run_shell_command',
    overwrite: (file_path) => [{ name: 'write_file', args: { file_path, content: 'new\n' } }],
    shownWrite: (path) => ({ path, oldText: 'old\n', newText: 'new\n' }),
  },
  {
    argv: ['claude-agent-acp'],
    environmentFor: claudeEnvironment,
    shell: 'Bash',
    overwrite: (file_path) => [
      { name: 'Read', args: { file_path } },
      { name: 'Write', args: { file_path, content: 'new\n' } },
    ],
    shownWrite: (file_path) => ({ file_path, content: 'new\n' }),
  },
]

describe.each(AGENTS)('$argv.0', ({ argv, environmentFor, shell, overwrite, shownWrite }) => {
  let model, program, agent, acp
  const run = (command) => ({ name: shell, args: { command, description: 'Make a marker' } })

  beforeAll(async () => {
    model = await startModel()
    program = startProgram(argv, environmentFor(model.url))
    agent = client()
      .onNotification('session/update', ({ params }) => acp?.sessionUpdate(params))
      .onRequest('session/request_permission', (ctx) => acp.requestPermission(ctx.params, ctx))
      .connect(ndJsonStream(Writable.toWeb(program.stdin), Readable.toWeb(program.stdout))).agent
    await agent.request('initialize', { protocolVersion: 1 })
  })

  afterAll(() => {
    program.stop()
    model.close()
  })

  /** Starts a turn in a new session, in which the model makes these calls. */
  async function startTurn(calls, cwd = newFolder()) {
    const page = openPage()
    const { sessionId } = await agent.request('session/new', { cwd, mcpServers: [] })
    await agent.request('session/set_mode', { sessionId, modeId: 'default' })
    acp = acpAdapter(page.run)
    model.script(calls)
    const prompt = [{ type: 'text', text: 'Go' }]
    const ended = agent.request('session/prompt', { sessionId, prompt })
    const cancel = () => agent.notify('session/cancel', { sessionId })
    return { ...page, ended, cancel, markers: () => markersIn(cwd) }
  }

  it('shows a command as a command, and runs it once allowed', async () => {
    const turn = await startTurn([run('touch a\ntouch b')])
    const { toolName, args } = await turn.asked()
    expect([toolName, args.command]).toEqual([expect.stringMatching(/^\w+$/), 'touch a\ntouch b'])
    expect(turn.markers()).toEqual([])
    await turn.press(0, 'allow')
    await turn.ended
    expect([turn.markers(), turn.claims()]).toEqual([['a', 'b'], ['done']])
  })

  it('does not run a denied command, and the turn goes on', async () => {
    const turn = await startTurn([run('touch marker')])
    await turn.press(0, 'deny')
    expect((await turn.ended).stopReason).toBe('end_turn')
    expect([turn.markers(), turn.claims()]).toEqual([[], ['not-run']])
  })

  it('runs nothing after Stop', async () => {
    const turn = await startTurn([run('touch a'), run('touch b')])
    await turn.asked()
    await turn.cancel()
    turn.run.close('cancelled')
    expect((await turn.ended).stopReason).toBe('cancelled')
    expect([turn.markers(), turn.claims()]).toEqual([[], ['not-run']])
  })

  it('shows a write with all that the agent says of the old text', async () => {
    const cwd = newFolder()
    const path = join(cwd, 'notes.txt')
    writeFileSync(path, 'old\n')
    const turn = await startTurn(overwrite(path), cwd)
    expect((await turn.asked()).args).toEqual(shownWrite(path))
    await turn.press(0, 'allow')
    await turn.ended
    expect([readFileSync(path, 'utf8'), turn.claims()]).toEqual(['new\n', ['done']])
  })

  it("does not ask again after the agent's own Always allow", async () => {
    const twice = run('touch a\nmktemp b.XXX')
    const turn = await startTurn([twice, twice])
    await turn.press(0, 'allow', 'always')
    await turn.ended
    expect(turn.markers()).toHaveLength(3)
    expect(turn.claims()).toEqual(['done'])
  })
})
