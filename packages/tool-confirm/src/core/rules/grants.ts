import { commandKey } from './shell/command-keys.ts'
import { parseShell } from './shell/split.ts'
import type { Reach, Rule, ToolCall } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'

/** What a rule made from one call would match, and how to say so. */
export type Grant = Pick<Rule, 'match' | 'covers'>

type Args = Record<string, unknown>

/** A longer command, path or URL is never remembered. */
const MAX_TEXT = 65_536

const grant = (reach: Reach, keys: string[], context: unknown, covers: string): Grant => ({
  match: { reach, keys, context: stableJson(context) },
  covers,
})

/** The text under either name. Two names that disagree leave it uncertain which one the tool reads. */
const textOf = (first: unknown, second: unknown = first): string => {
  const text = first ?? second
  return typeof text === 'string' && text === second && text.length <= MAX_TEXT ? text : ''
}

const commandGrant = (args: Args): Grant | undefined => {
  const { command, cmd, description: _description, timeout: _timeout, ...others } = args
  const line = textOf(command, cmd)
  const parts = parseShell(line)?.map(commandKey)
  if (!parts) return undefined
  if (parts.includes(false)) return grant('exact', [line.trim()], others, line.trim())
  const keys = [...new Set(parts as string[])]
  return grant('command', keys, others, `${keys.join(' …, ')} …`)
}

const folderGrant = ({ path, file_path, cwd, host }: Args): Grant | undefined => {
  const file = textOf(path, file_path)
  if (!file || /\.\.|\\|\p{C}|^[\s$%]|:\/\//u.test(file)) return undefined
  const [first, ...names] = (/^([/~]|\w:)/.test(file) ? file : `./${file}`).split('/')
  const folder = [first, ...names.slice(0, -1).filter((name) => name && name !== '.')].join('/')
  // A file at the root would make a rule for the whole disk.
  if (!folder || !names.length) return undefined
  return grant('folder', [`${folder}/`], { cwd, host }, `${folder}/…`)
}

const originGrant = ({ url }: Args): Grant | undefined => {
  const text = textOf(url).trim()
  // URL parsers disagree about backslashes, credentials and blanks.
  if (!/^https?:\/\/[^/?#@\\\s]+([/?#][^\\\s]*)?$/i.test(text)) return undefined
  const { origin } = new URL(text)
  return grant('origin', [origin], {}, `${origin}/…`)
}

const usualReach = (toolName: string, args: Args): Reach => {
  if ('command' in args || 'cmd' in args) return 'command'
  const hasPath = 'path' in args || 'file_path' in args
  if (hasPath && /edit|write|patch|replace|(create|append|save).?file/i.test(toolName)) {
    return 'folder'
  }
  return 'url' in args && /fetch|brows|http|url|download/i.test(toolName) ? 'origin' : 'tool'
}

/** The grant that covers every call of a tool. */
export const wholeTool = (toolName: string): Grant => grant('tool', [toolName], {}, toolName)

/** What "Always allow" would remember of a call, or `undefined` if that is not certain. */
export const grantOf = ({ toolName, args }: ToolCall, override?: Reach): Grant | undefined => {
  try {
    // Some protocols carry arguments as JSON text; a command inside it is still a command.
    const value: unknown = typeof args === 'string' && !override ? JSON.parse(args) : args
    const fields = isRecord(value) ? value : {}
    const reach = override ?? usualReach(toolName, fields)
    if (reach === 'tool') return wholeTool(toolName)
    if (reach === 'exact') return grant('exact', [''], args, `${toolName} ${stableJson(args)}`)
    return { command: commandGrant, folder: folderGrant, origin: originGrant }[reach](fields)
  } catch {
    return undefined
  }
}
