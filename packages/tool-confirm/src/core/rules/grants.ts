import { commandKey } from './shell/command-keys.ts'
import { parseShell } from './shell/split.ts'
import type { Reach, Rule, ToolCall } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'

/** What a rule made from one call would match, and how to say so. */
export type Grant = Pick<Rule, 'match' | 'covers'>

type Args = Record<string, unknown>

/** A longer command, path or URL is never remembered. */
const MAX_TEXT = 65_536

const EDITING_TOOL = /edit|write|patch|replace|(create|append|save).?file/i
const FETCHING_TOOL = /fetch|brows|http|url|download/i

/** Climbs, has a backslash or a control character, may be expanded, or is a URL. */
const UNCERTAIN_PATH = /\.\.|\\|\p{C}|^[\s$%]|:\/\//u
const ABSOLUTE_PATH = /^([/~]|\w:)/

/** URL parsers disagree about backslashes, credentials and blanks. */
const PLAIN_URL = /^https?:\/\/[^/?#@\\\s]+([/?#][^\\\s]*)?$/i

function grant(reach: Reach, keys: string[], context: unknown, covers: string): Grant {
  return { match: { reach, keys, context: stableJson(context) }, covers }
}

/** The text under either name. Two names that disagree leave it uncertain which one the tool reads. */
function textOf(first: unknown, second: unknown = first): string {
  const text = first ?? second
  return typeof text === 'string' && text === second && text.length <= MAX_TEXT ? text : ''
}

function commandGrant(args: Args): Grant | undefined {
  const { command, cmd, description: _description, timeout: _timeout, ...others } = args
  const line = textOf(command, cmd)
  const parts = parseShell(line)?.map(commandKey)
  if (!parts) return undefined
  if (!parts.every((key) => key !== undefined)) {
    return grant('exact', [line.trim()], others, line.trim())
  }
  const keys = [...new Set(parts)]
  return grant('command', keys, others, keys.map((key) => `${key} …`).join(', '))
}

function folderGrant({ path, file_path, cwd, host }: Args): Grant | undefined {
  const file = textOf(path, file_path)
  if (!file || UNCERTAIN_PATH.test(file)) return undefined
  const [root, ...names] = (ABSOLUTE_PATH.test(file) ? file : `./${file}`).split('/')
  const folders = names.slice(0, -1).filter((name) => name && name !== '.')
  const folder = [root, ...folders].join('/')
  // A file at the root would make a rule for the whole disk.
  if (!folder || names.length === 0) return undefined
  return grant('folder', [`${folder}/`], { cwd, host }, `${folder}/…`)
}

function originGrant({ url }: Args): Grant | undefined {
  const text = textOf(url).trim()
  if (!PLAIN_URL.test(text)) return undefined
  const { origin } = new URL(text)
  return grant('origin', [origin], {}, `${origin}/…`)
}

function usualReach(toolName: string, args: Args): Reach {
  if ('command' in args || 'cmd' in args) return 'command'
  if (('path' in args || 'file_path' in args) && EDITING_TOOL.test(toolName)) return 'folder'
  return 'url' in args && FETCHING_TOOL.test(toolName) ? 'origin' : 'tool'
}

/** The grant that covers every call of a tool. */
export function wholeTool(toolName: string): Grant {
  return grant('tool', [toolName], {}, toolName)
}

/** What "Always allow" would remember of a call, or `undefined` if that is not certain. */
export function grantOf({ toolName, args }: ToolCall, override?: Reach): Grant | undefined {
  try {
    // Some protocols carry arguments as JSON text; a command inside it is still a command.
    const value: unknown = typeof args === 'string' && !override ? JSON.parse(args) : args
    const fields = isRecord(value) ? value : {}
    switch (override ?? usualReach(toolName, fields)) {
      case 'tool':
        return wholeTool(toolName)
      case 'exact':
        return grant('exact', [''], args, `${toolName} ${stableJson(args)}`)
      case 'command':
        return commandGrant(fields)
      case 'folder':
        return folderGrant(fields)
      case 'origin':
        return originGrant(fields)
    }
  } catch {
    return undefined
  }
}
