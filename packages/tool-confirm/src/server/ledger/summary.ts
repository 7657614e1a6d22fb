import { COMMAND_NAMES, isWordList, PATH_NAMES } from '../../core/rules/call-arguments.ts'
import type { ToolCall } from '../../core/types.ts'
import { isRecord, isText } from '../../core/values.ts'
import { logFailure } from '../errors.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import { maskSecrets } from './mask-secrets.ts'

const MAX_LENGTH = 200

/** How much is searched for secrets, which bounds the cost of a huge argument. */
const MAX_MASKED = 1000

const TELLING_ARGUMENTS = [...COMMAND_NAMES, 'url', ...PATH_NAMES, 'query']

/** The argument that says most about a call or, where none stands out, all of them. */
function usualSummary({ args }: ToolCall): string {
  const fields = isRecord(args) ? args : {}
  for (const name of TELLING_ARGUMENTS) {
    const value = fields[name]
    if (!isText(value) && !isWordList(value)) continue
    // Tools that spawn a program take the rest of its words in `args`.
    const rest = COMMAND_NAMES.includes(name) && isWordList(fields.args) ? fields.args : []
    return [value, rest].flat().join(' ')
  }
  return JSON.stringify(args)
}

function shorten(text: string): string {
  const isCut = text.length > MAX_MASKED
  // The last word of a cut text could be a part of a secret that no longer has its shape.
  const head = isCut ? text.slice(0, MAX_MASKED).replace(/[^\s"',]*$/, '') : text
  const characters = Array.from(maskSecrets(head).replace(/\s+/g, ' ').trim())
  if (!isCut && characters.length <= MAX_LENGTH) return characters.join('')
  return `${characters.slice(0, MAX_LENGTH - 1).join('')}…`
}

/** What the audit log may say about a call with these arguments, if the host asked for that. */
export function summaryOf(
  { summarize }: Pick<Settings, 'summarize'>,
  { toolName, server }: Omit<ToolCall, 'args'>,
  json: string,
): string | undefined {
  if (!summarize) return undefined
  try {
    const call = { toolName, server, args: JSON.parse(json) }
    const text: unknown = summarize === true ? usualSummary(call) : summarize(call)
    // Left unhandled, its rejection would end the process.
    if (text instanceof Promise) text.catch((late) => logFailure('summarize failed', late))
    if (text != null && typeof text !== 'string') throw new Error('it must return text')
    return text ? shorten(text) : undefined
  } catch (error) {
    logFailure('summarize failed', error)
    return undefined
  }
}

/** What the inbox keeps of a call for a second person, unless the host has set `summarize`. */
export function recapOf({ summarize }: Settings, record: StoredApproval): string | undefined {
  if (summarize !== undefined || record.args === undefined) return undefined
  return summaryOf({ summarize: true }, record, record.args)
}
