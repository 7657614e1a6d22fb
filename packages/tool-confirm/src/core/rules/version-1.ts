// How version 1 read a call. Its rules must go on covering what they covered and nothing more, so
// these lists are frozen, and do not follow the table of programs.
import type { Reach, Rule, ToolCall } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'
import { type Fields, MAX_TEXT, shellLineOf } from './call-arguments.ts'
import { hasDotSegment } from './file-path.ts'
import { originOf } from './origin.ts'
import { couldBecomeOption, isAmong, namesSecret } from './shell/conditions.ts'
import { maySplitOtherwise } from './shell/line-parts.ts'
import { type Command, splitLine } from './shell/split.ts'
import type { Word } from './shell/words.ts'

/** The rule that version 1 would make from a call, and the key that each of its commands needs. */
export interface OldGrant extends Pick<Rule, 'match' | 'covers'> {
  needs: string[]
}

/** Blanks, a separator, or a piece of a word with no expansion, redirection, escape or comment. */
const TOKEN = /&&|[ \t\n|;\p{L}\p{N}_@%+=:,./*?~^-]|'[^']*'|"[^"$`\\!]*"/gu
const READER = /^(ls|cat|head|tail|wc|pwd|echo|grep|stat|du|df|which|diff)$/
const TASK =
  /^(git|p?npm|yarn|pip3?|uv|cargo|go|dotnet|docker|kubectl|helm|terraform|brew) (logs?|status|diff|show|blame|add|commit|fetch|pull|push|install|ci|test|build|check|lint|fmt|list|ls|ps|get|describe|view|info|plan)$/

/** The one correction: options of those programs that write a file or start a program. */
const RISKY: [programs: RegExp, options: string][] = [
  [/^git /, '--output --ext-diff --textconv --show-signature --help --upload-pack --strategy'],
  [/^git pull/, '-s'],
  [/^git (add|commit)/, '--edit --gpg-sign'],
  [
    /^(p?npm|yarn) /,
    '--script-shell --node-options --git --userconfig --globalconfig --pnpmfile --prefix ' +
      '--config --cache --logs-dir --outDir --outFile --outputFile --output-file',
  ],
  [/^(pip|uv)/, '--log --report --python -t --target --prefix --root --cache-dir'],
  [/^cargo /, '--config -Z --target-dir --artifact-dir --root --logfile'],
  [/^docker build/, '-o --output --iidfile --metadata-file --cache-to'],
  [/^dotnet /, '-o --output -p --property --logger --diag --results-directory'],
  [/^(kubectl|helm) /, '--kubeconfig --post-renderer --output-dir --profile-output --cache-dir'],
  [/^diff$/, '-l --paginate'],
]

/** The same for Go and Terraform, whose options take one dash or two. */
const RISKY_IN_GO =
  /^--?(?![\w.-]*timeout(=|$))(o|c|(tool)?exec|\w+flags|outputdir|(test\.)?(\w+profile|trace)|[\w-]*out)(=|$)/

/** Harmless options that look like abbreviations of risky ones. */
const NO_ABBREVIATION =
  /^(git \w+ --text|pip3? \w+ --pre|cargo \w+ --target|(kubectl|helm) \w+ --output)(=|$)/

function oldGrant(reach: Reach, needs: string[], equal: unknown, covers: string): OldGrant {
  const match = { reach, keys: [...new Set(needs)], context: stableJson(equal) }
  return { match, covers, needs }
}

function agreedText(first: unknown, second: unknown = first): string {
  const text = first ?? second
  return typeof text === 'string' && text === second && text.length <= MAX_TEXT ? text : ''
}

function keyOfCommand({ words }: Command): string | undefined {
  const [program = '', subcommand, ...rest] = words.map(({ typed }) => typed)
  if (READER.test(program)) return program
  if (subcommand === 'push' && !rest.every((word) => /^\w[\w./-]*$/.test(word))) return undefined
  const key = `${program} ${subcommand}`
  return TASK.test(key) ? key : undefined
}

function isRisky(key: string, word: Word): boolean {
  if (namesSecret(word)) return true
  if (/^(go|terraform) /.test(key) && RISKY_IN_GO.test(word.text)) return true
  if (key.includes(' ') && couldBecomeOption(word)) return true
  if (NO_ABBREVIATION.test(`${key} ${word.text}`)) return false
  return RISKY.some(([programs, options]) => programs.test(key) && isAmong(word, options))
}

function commandGrant(toolName: string, fields: Fields): OldGrant | undefined {
  const { command, cmd, description: _description, timeout: _timeout, ...others } = fields
  const line = agreedText(command, cmd)
  if (line.replace(TOKEN, '') !== '' || /[^\P{C}\t\n]/u.test(line)) return undefined
  const commands = splitLine(line)
  const keys = commands.map(keyOfCommand)
  if (!keys.every((key) => key !== undefined)) {
    return oldGrant('exact', [line.trim()], others, line.trim())
  }
  const shell = shellLineOf(toolName, fields)
  if (shell.isWindows && maySplitOtherwise(shell)) return undefined
  if (keys.some((key, at) => commands[at]?.words.some((word) => isRisky(key, word))))
    return undefined
  return oldGrant('command', keys, others, [...new Set(keys)].map((key) => `${key} …`).join(', '))
}

function folderGrant({ path, file_path, cwd, host }: Fields): OldGrant | undefined {
  const file = agreedText(path, file_path)
  if (!file || /\.\.|\\|\p{C}|^[\s$%]|:\/\//u.test(file)) return undefined
  const [root, ...rest] = (/^([/~]|\w:)/.test(file) ? file : `./${file}`).split('/')
  const folder = [root, ...rest.slice(0, -1).filter((name) => name && name !== '.')].join('/')
  if (!folder || rest.length === 0) return undefined
  if (hasDotSegment(rest.filter((name) => name !== '.'))) return undefined
  return oldGrant('folder', [`${folder}/`], { cwd, host }, `${folder}/…`)
}

function usualReach(toolName: string, fields: Fields): Reach {
  if ('command' in fields || 'cmd' in fields) return 'command'
  const edits = /edit|write|patch|replace|(create|append|save).?file/i.test(toolName)
  if (edits && ('path' in fields || 'file_path' in fields)) return 'folder'
  return 'url' in fields && /fetch|brows|http|url|download/i.test(toolName) ? 'origin' : 'tool'
}

/** What a version 1 rule must match to cover a call, if one can. */
export function oldGrantOf({ toolName, args }: ToolCall, override?: Reach): OldGrant | undefined {
  try {
    const value: unknown = typeof args === 'string' && !override ? JSON.parse(args) : args
    const fields = isRecord(value) ? value : {}
    switch (override ?? usualReach(toolName, fields)) {
      case 'tool':
        return oldGrant('tool', [toolName], {}, toolName)
      case 'exact':
        return oldGrant('exact', [''], args, `${toolName} ${stableJson(args)}`)
      case 'command':
        return commandGrant(toolName, fields)
      case 'folder':
        return folderGrant(fields)
      case 'origin':
        return oldGrant('origin', [originOf(fields)], {}, `${originOf(fields)}/…`)
    }
  } catch {
    return undefined
  }
}
