import { parseArgs } from 'node:util'
import { isRecord, MAX_TIMER_MS, messageOf } from '../core/values.ts'
import { CHECKS } from './checks.ts'
import type { Settings } from './settings.ts'
import { CannotCheck } from './verdicts.ts'

const NAMES = CHECKS.map(({ name }) => name)

/** The first shows that it is safe to go on, and the other judges whatever was read. */
const ALWAYS_RUN = ['wait', 'wire']

/** What `--help` prints. */
export const USAGE = `Usage
  tool-confirm check <chat url> <confirm url> --prompt <text> [options]
      Drives a running backend, and reports each promise as held or broken.
  tool-confirm schema
      Prints the JSON Schema of the wire.

Options of check
  --prompt <text>        A message that makes your agent call a tool that asks.
  --header <name: value> Sent with every request, such as your sign-in. Repeatable.
  --body <json>          More fields for the chat request, such as {"model":"small"}.
  --session <id>         An empty chat to use, if your backend takes no new ids.
                         Give two, to check Always allow as well.
  --safe-tool <name>     Allow calls to this tool without asking you. Repeatable.
  --witness <file|url>   Counts the tool's runs: a file that gains a line with each,
                         or a URL that replies with a number or a JSON list.
  --history <url>        Your historyUrl, if you have one.
  --only <names>         Some of ${NAMES.filter((name) => !ALWAYS_RUN.includes(name)).join(', ')}.
  --timeout <seconds>    The longest wait for a reply or the next frame. Default 10.
  --expiry <seconds>     The longest deadline to sit out. Default 30.
  --pause <seconds>      How long to watch for what must not happen. Default 1.
  --verbose              Also show the frames of the promises that held.

The prompt is sent about 15 times. The exit code is 1 if a promise is broken,
and 2 if the backend could not be checked.
`

const OPTIONS = {
  prompt: { type: 'string' },
  header: { type: 'string', short: 'H', multiple: true },
  body: { type: 'string' },
  session: { type: 'string', multiple: true },
  'safe-tool': { type: 'string', multiple: true },
  witness: { type: 'string' },
  history: { type: 'string' },
  only: { type: 'string', multiple: true },
  timeout: { type: 'string' },
  expiry: { type: 'string' },
  pause: { type: 'string' },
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
  const headers = new Headers()
  try {
    for (const line of lines) {
      const [, name = '', value = ''] = /^([^:]*):([^]*)/.exec(line) ?? []
      headers.append(name.trim(), value)
    }
  } catch {
    // The header is not quoted, since it may hold a token.
    throw new Error('--header takes "Name: value".')
  }
  return headers
}

function readBody(text = '{}'): Record<string, unknown> {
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

function readNames(lists: string[] = NAMES): string[] {
  const names = lists.flatMap((list) => list.toLowerCase().match(/[^\s,]+/g) ?? [''])
  const unknown = names.find((name) => !NAMES.includes(name))
  if (unknown === undefined) return [...names, ...ALWAYS_RUN]
  throw new Error(`There is no check "${unknown}". --only takes ${NAMES.join(', ')}.`)
}

function parse(args: string[]): Settings {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (positionals.length !== 2) {
    throw new Error('check takes two URLs: that of the chat, and the one that takes answers.')
  }
  if (!values.prompt?.trim()) {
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
    only: readNames(values.only),
    timeoutMs: readSeconds('timeout', values.timeout ?? '10'),
    expiryMs: readSeconds('expiry', values.expiry ?? '30'),
    pauseMs: readSeconds('pause', values.pause ?? '1'),
    isVerbose: values.verbose ?? false,
  }
}

/** The settings in the arguments of `check`. */
export function readSettings(args: string[]): Settings {
  try {
    return parse(args)
  } catch (error) {
    throw new CannotCheck(messageOf(error), 'See npx tool-confirm --help.')
  }
}
