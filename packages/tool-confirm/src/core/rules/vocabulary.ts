// What the names of tools and arguments suggest. Each pattern is tested on the result of `wordsOf`.
import { wordsOf } from './names.ts'

/** Tools that change the file at their path. */
export const EDITING_TOOL = /\b(multi)?(edit|write|patch|replace|(create|append|save) ?file)/

/** Tools whose patch names its own files, whatever path comes beside it. */
export const PATCHING_TOOL = /\bapply ?(patch|diff)/

/** Shell tools that are not bash. Cursor's `run_terminal_cmd` is bash. */
export const WINDOWS_SHELL = /power ?shell|pwsh|(?<!terminal )\bcmd\b/

/** Names that suggest a command, its arguments, or input to a program that is running. */
export const COMMANDS =
  /command|cmd|\b(script|exec|eval|run\b|spawn|argv|stdin)|shell|bash|pwsh|terminal|\b(args|arguments|ssh|tmux|[pt]ty|send keys|(with|to) process)\b/

/** Names that suggest code. A `postal code` is none. */
export const CODE =
  /sql|^(source |new |run )?code$|\b(python|javascript|js|lua|repl|cypher|graph ?ql|gql|sparql)\b|\b(program|expression|expr|statement|stmt|function|procedure|mutation|patch|diff)(e?s)?$/

/** Names that suggest a file or a folder. */
export const FILES = /\b(file|dir\b|dirs\b|director|folder|source|src|dest|dst)|path|cwd|workdir/

/** Arguments that say where a relative path starts. */
export const WORKING_FOLDER = /^(cwd|work(ing)? ?dir(ectory)?)$/

/** Names that suggest an address. */
export const URLS = /\b(url|uri|href|link|endpoint|host(name)?|server|dsn|connection string)s?\b/

/** Arguments that choose what a tool does. */
export const SELECTORS = /\b(action|method|(sub)?command|operation|op|verb|mode)s?( name| type)?$/

/** Arguments that carry what is to be stored or sent. */
export const PAYLOAD =
  /^((request |post )?(body|data|payload)|json|form( data)?|contents?|updates?|replacement|amount|(new|set) .*)$/

/** Arguments that only tell the person, or limit time and output. No rule looks at them. */
export const INCIDENTAL =
  /^(description|explanation|justification|timeout( ms| secs?| seconds)?|yield time ms|max output (tokens|length|chars|bytes|lines))$/

/** Arguments of an edit that say what goes into the file, and where in it. */
export const CONTENT =
  /^(contents?|text|file text|(old|new) (text|str|string|source)|edits|code edit|instructions?|replace all|expected replacements|insert (line|text)|view range|cell (id|type)|edit mode)$/

/** Whether a name suggests any of these. */
export function suggests(name: string, ...meanings: RegExp[]): boolean {
  const words = wordsOf(name)
  return meanings.some((meaning) => meaning.test(words))
}
