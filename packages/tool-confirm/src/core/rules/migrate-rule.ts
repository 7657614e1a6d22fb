// From format 1, in which 0.1.0 and 0.2.0 stored rules, to format 2. The patterns say what those
// rules covered, so they are frozen, and do not follow the vocabulary or the table of programs.
import type { Rule } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'
import { type CoveredPart, readParts } from './covered-part.ts'
import { coversText } from './describe.ts'
import { wholeTool } from './matching.ts'
import { wordsOf } from './names.ts'
import { attempt } from './unsure.ts'

type Match = Rule['match']

interface OldMatch {
  reach: string
  keys: [string, ...string[]]
  /** The other arguments, as JSON. 0.2.0 put `MARK` before them, except for a whole tool. */
  context: string
}

const MARK = 'v2 '
const OLD_REACHES = ['tool', 'exact', 'command', 'folder', 'origin']

/** The commands of 0.1.0 for which there is still a key that is no wider. */
const KEPT_COMMAND =
  /^(ls|cat|head|tail|wc|pwd|echo|grep|stat|du|df|which|diff|git (status|log|diff|show|blame|describe|add|commit|fetch)|npm (test|ls)|pnpm ls|(pnpm|yarn) (test|build|check|lint)|pip (list|show)|cargo (test|build|check)|go (test|build)|docker (ps|logs))$/

/** The lines that 0.1.0 could read: no escape, redirection, comment, brace or timer. */
const PLAIN_LINE = String.raw`^(?![^]*(^|[;&|\n])\s*time(out)?\s)(&&|[ \t\n|;\p{L}\p{N}_@%+=:,./*?~^-]|'[^']*'|"[^"$\x60\\!]*")*$`

/** Lines that 0.1.0 remembered, and that now always ask. */
const UNREAD_LINE =
  /(^|[;&|\n])\s*(time\s+)?(if|for|while|until|case|select|function|coproc)\s|%\w+%/

/** 0.1.0 took an editor's verb for a shell line. */
const EDITOR_VERB = /^(view|create|write|str_replace|insert|undo_edit)$/

const INCIDENTAL =
  /^(description|explanation|justification|timeout( ms| secs?| seconds)?|yield time ms|max output (tokens|length|chars|bytes|lines))$/

// The names of arguments that 0.2.0 kept out of any whole-tool rule, and of one for no reader.
const ACTS = String.raw`command|cmd|shell|bash|pwsh|terminal|\b(script|exec|eval|run\b|spawn|argv|stdin|save|dest|out(put)? ?(file|path|dir))|\b(args|arguments|ssh|tmux|[pt]ty|send keys|(with|to) process)\b`
const REACHES = String.raw`sql|path|cwd|workdir|(db|database|postgres) query|\b(code|python|javascript|js|repl|program|expression|patch|diff)(e?s)?\b|\b(file|dirs?\b|director|folder|source|src|dst)|\b(url|uri|href|link|endpoint|host)s?\b`
const READS = /\b(read|get|view|list|ls|search|find|grep|glob)\b/
const CHANGES =
  /\b(edit|write|patch|replace|create|append|save|update|set|add|copy|upload|download|import|install|apply|send|kill|clear)\b/

function isOldMatch(value: unknown): value is OldMatch {
  if (!isRecord(value) || Object.keys(value).length !== 3) return false
  const { reach, keys, context } = value
  if (!Array.isArray(keys) || keys.length === 0) return false
  return [reach, context, ...(keys as unknown[])].every((field) => typeof field === 'string')
}

/** A whole-tool rule never covered a call that had a narrower reach of its own. */
function exceptFor(toolName: string, isMarked: boolean): string {
  const action = wordsOf(toolName.split('__').at(-1)!)
  const names = [isMarked ? ACTS : '^(command|cmd)$']
  if (isMarked && (!READS.test(action) || CHANGES.test(action))) names.push(REACHES)
  if (/edit|write|patch|replace|(create|append|save).?file/i.test(toolName)) {
    names.push(isMarked ? 'path|file' : '^(file )?path$')
  }
  if (/fetch|brows|http|url|download/i.test(toolName)) names.push('^url$')
  return names.join('|')
}

function commandPart(key: string): CoveredPart {
  return KEPT_COMMAND.test(key)
    ? { kind: 'command', text: key }
    : { kind: 'retired', text: `${key} …` }
}

/** No folder rule covers a dot folder, a path relative to a drive, or a patch. */
function folderPart(toolName: string, key: string): CoveredPart {
  const isRetired = /\/\.|~\d|^\w:[^/]/.test(key) || /\bapply ?(patch|diff)/.test(wordsOf(toolName))
  if (isRetired) return { kind: 'retired', text: `${key}…` }
  return { kind: 'folder', text: key.replace(/^[a-z]:/, (drive) => drive.toUpperCase()) }
}

function partOf(toolName: string, reach: string, key: string, isMarked: boolean): unknown {
  if (reach === 'command') return isMarked ? JSON.parse(key) : commandPart(key)
  if (reach === 'folder' && !isMarked) return folderPart(toolName, key)
  if (reach !== 'exact') return { kind: reach, text: key }
  if (isMarked) return { kind: 'file', text: key }
  const isRetired = UNREAD_LINE.test(key) || (EDITOR_VERB.test(key) && /edit/i.test(toolName))
  return { kind: isRetired ? 'retired' : 'exact-command', text: key }
}

function newMatch(toolName: string, { reach, keys, context }: OldMatch): Match {
  const isMarked = context.startsWith(MARK)
  const json = context.slice(isMarked ? MARK.length : 0)
  const others = Object.entries(JSON.parse(json) ?? {})
  if (reach === 'exact' && !keys[0]) return { parts: [{ kind: 'exact-arguments' }], pinned: json }
  const pins = others.filter(([name]) => !INCIDENTAL.test(wordsOf(name)))
  const parts = keys.map((key) => partOf(toolName, reach, key, isMarked) as CoveredPart)
  const match: Match = { parts, pinned: stableJson(Object.fromEntries(pins)) }
  if (pins.length > 0) for (const part of parts) part.pinned = pins.map(([name]) => name)
  if (reach === 'tool') match.except = exceptFor(toolName, isMarked)
  if (reach === 'command' && !isMarked) match.lines = PLAIN_LINE
  if (reach === 'exact' && !isMarked) match.verbatim = true
  return match
}

/** A host may have seeded a match that no release would compute, and that so answered nothing. */
function readMatch(toolName: string, old: OldMatch): Match | undefined {
  const match = attempt(() => newMatch(toolName, old))
  return OLD_REACHES.includes(old.reach) && readParts(match?.parts) ? match : undefined
}

/**
 * A rule of 0.1.0 or 0.2.0 in format 2, where it covers no more than it did. A part that format 2
 * cannot express stays as `retired`. Any other value comes back as it is, for `ruleProblem` to judge.
 */
export function migrateRule(value: unknown): unknown {
  if (!isRecord(value) || !isOldMatch(value.match)) return value
  const { toolName, effect, covers } = value
  if (typeof toolName !== 'string' || typeof covers !== 'string') return value
  // A block holds whatever its match says.
  if (effect === 'deny') return { ...value, match: wholeTool(toolName).match }
  const match = readMatch(toolName, value.match) ?? {
    parts: [{ kind: 'retired', text: covers }],
    pinned: '{}',
  }
  const hasRetired = match.parts.some(({ kind }) => kind === 'retired')
  return { ...value, match, covers: hasRetired ? coversText(match.parts) : covers }
}
