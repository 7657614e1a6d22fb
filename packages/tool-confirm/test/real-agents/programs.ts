import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs'
import { networkInterfaces, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { vi } from 'vitest'

const addresses = Object.values(networkInterfaces()).flat()
if (addresses.some(({ internal }) => !internal)) {
  throw new Error('The real agents run only where there is no network. Use `npm run test:peers`.')
}

/** Where `test:peers` installs the programs. */
export const MODULES = join(import.meta.dirname, '../../../../.tools/peers/programs/node_modules')

export const until = (check) => vi.waitFor(check, { timeout: 100_000, interval: 20 })

/** A new, empty folder. `test:peers` removes it with its own. */
export const newFolder = () => mkdtempSync(join(tmpdir(), 'work-'))

/** The marker files that an agent has made. */
export const markersIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.'))

/** All the environment that a program gets: a new home with these files, and these variables. */
export function environment(variables, files: Record<string, string> = {}) {
  const HOME = mkdtempSync(join(process.env.HOME, 'home-'))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(HOME, path)), { recursive: true })
    writeFileSync(join(HOME, path), text)
  }
  return { PATH: process.env.PATH, TMPDIR: tmpdir(), HOME, ...variables }
}

export function claudeEnvironment(modelUrl) {
  return environment({
    ANTHROPIC_BASE_URL: modelUrl,
    ANTHROPIC_API_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_ERROR_REPORTING: '1',
    DISABLE_AUTOUPDATER: '1',
  })
}

/** Starts an installed program in a process group, so that `stop` ends what it starts as well. */
export function startProgram([name, ...args]: string[], env) {
  const options = { env, cwd: newFolder(), detached: true }
  const child = spawn(join(MODULES, '.bin', name), args, {
    ...options,
    stdio: ['pipe', 'pipe', 'ignore'],
  })
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    stop: () => process.kill(-child.pid!, 'SIGKILL'),
  }
}
