import { parseArgs } from 'node:util'
import { isRecord, MAX_TIMER_MS, messageOf } from '../core/values.ts'

const OPTIONS = {
  prompt: { type: 'string', default: '' },
  header: { type: 'string', short: 'H', multiple: true },
  body: { type: 'string', default: '{}' },
  session: { type: 'string', multiple: true },
  'safe-tool': { type: 'string', multiple: true },
  witness: { type: 'string' },
  history: { type: 'string' },
  only: { type: 'string', multiple: true },
  timeout: { type: 'string', default: '10' },
  expiry: { type: 'string', default: '30' },
  pause: { type: 'string', default: '1' },
  verbose: { type: 'boolean' },
} as const

function readUrl(name: string, text = ''): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`${name} must be a whole URL, such as http://127.0.0.1:8000/api/chat.`)
  }
  if (url.username || url.password) throw new Error(`${name} holds a sign-in. Use --header.`)
  url.hash = ''
  return url.href
}

function readHeaders(lines: string[] = []): Headers {
  try {
    const pairs = lines.map((line) => /^\s*([^:]*?)\s*:([^]*)/.exec(line)?.slice(1))
    return new Headers(pairs as [string, string][])
  } catch {
    // The header is not quoted, since it may hold a token.
    throw new Error('--header takes "Name: value".')
  }
}

function readBody(text: string): Record<string, unknown> {
  let body: unknown
  try {
    body = JSON.parse(text.trim())
  } catch (cause) {
    throw new Error(`--body is not JSON: ${messageOf(cause)}`, { cause })
  }
  if (!isRecord(body)) throw new Error('--body must be a JSON object.')
  const own = ['session_id', 'scope'].find((name) => name in body)
  if (own) throw new Error(`--body cannot set ${own}. To name a chat, use --session.`)
  return body
}

function readSeconds(name: string, text: string): number {
  const ms = Math.ceil(Number(text) * 1000)
  if (ms > 0 && ms <= MAX_TIMER_MS) return ms
  throw new Error(`--${name} takes a number of seconds above 0, not "${text}".`)
}

/** What the person asked of `tool-confirm check`. `--help` explains each. */
export interface Settings {
  chatUrl: string
  confirmUrl: string
  historyUrl?: string
  prompt: string
  headers: Headers
  body: Record<string, unknown>
  sessions: string[]
  safeTools: string[]
  witness?: string
  only?: string[]
  timeoutMs: number
  expiryMs: number
  pauseMs: number
  isVerbose?: boolean
}

/** The settings in the arguments of `check`. */
export function readSettings(args: string[]): Settings {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (positionals.length !== 2) {
    throw new Error('check takes two URLs: that of the chat, and the one that takes answers.')
  }
  if (!values.prompt.trim()) {
    throw new Error('check needs --prompt: a message that makes your agent call a tool that asks.')
  }
  return {
    chatUrl: readUrl('The chat URL', positionals[0]),
    confirmUrl: readUrl('The confirm URL', positionals[1]),
    historyUrl: values.history && readUrl('--history', values.history),
    prompt: values.prompt,
    headers: readHeaders(values.header),
    body: readBody(values.body),
    sessions: [...new Set(values.session?.map((id) => id.trim()))],
    safeTools: values['safe-tool']?.map((name) => name.trim()) ?? [],
    witness: values.witness?.trim(),
    only: values.only?.flatMap((list) => list.toLowerCase().match(/[^\s,]+/g) ?? ['']),
    timeoutMs: readSeconds('timeout', values.timeout),
    expiryMs: readSeconds('expiry', values.expiry),
    pauseMs: readSeconds('pause', values.pause),
    isVerbose: values.verbose,
  }
}
