import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { mkdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Readable, Writable } from 'node:stream'

/** The agent to start, and the folder that it works in. With no command it is the scripted one. */
export interface AgentChoice {
  command?: string
  cwd: string
}

type AgentProcess = ChildProcessByStdio<Writable, Readable, null>

/** Reads `AGENT` and `AGENT_CWD`. Unless told otherwise, the agent gets a folder of its own. */
export function chooseAgent(env: NodeJS.ProcessEnv): AgentChoice {
  const command = env.AGENT?.trim() || undefined
  const folder = env.AGENT_CWD?.trim()
  if (!folder) {
    const cwd = join(import.meta.dirname, '../.data/workspace')
    mkdirSync(cwd, { recursive: true })
    return { command, cwd }
  }
  const cwd = resolve(folder)
  if (statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) return { command, cwd }
  throw new Error(`AGENT_CWD is not a folder: ${cwd}`)
}

/** Starts the agent. What it writes to stderr goes to this terminal. */
export function startAgent({ command, cwd }: AgentChoice): AgentProcess {
  if (command) return spawn(command, { cwd, shell: true, stdio: ['pipe', 'pipe', 'inherit'] })
  const script = join(import.meta.dirname, 'scripted-agent.ts')
  return spawn(process.execPath, [script], { cwd, stdio: ['pipe', 'pipe', 'inherit'] })
}
