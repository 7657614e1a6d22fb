// What the names of tools and arguments suggest. Each pattern is tested on the result of `wordsOf`.

/** A name as lower-case words: `filePath`, `file_path` and `FilePath` all give `file path`. */
export function wordsOf(name: string): string {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2')
  return spaced
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim()
}

/** Tools that change the file at their path. */
export const EDITING_TOOL = /\b(multi)?(edit|write|patch|replace|(create|append|save) ?file)/

/** Tools whose patch names its own files, whatever path comes beside it. */
export const PATCHING_TOOL = /\bapply ?(patch|diff)/

/** Tools that fetch the page at their `url`. */
export const FETCHING_TOOL = /fetch|brows|http|url|download/

/** Tools that read, list or search, unless the name also says that they act. */
export const READING_TOOL = /\b(read|get|view|list|ls|search|find|grep|glob)\b/

/** Shell tools that are not bash. Cursor's `run_terminal_cmd` is bash. */
export const WINDOWS_SHELL = /power ?shell|pwsh|(?<!terminal )\bcmd\b/

/** Names that say that something is moved or deleted. */
export const REMOVES =
  /\b(delete|remove|rm|unlink|move|mv|rename|drop\b|destroy|purge|erase|trash|truncate|wipe)/

/** Names that say that something is changed or sent. */
export const CHANGES =
  /\b(edit|write|patch|replace|create|append|save|update|set|add|copy|upload|download|import|install|apply|send|kill|clear)\b/

/** Arguments that say where a result is written. */
export const SAVES = /\b(save|dest|out(put)? ?(file|path|dir))/

/** Names that suggest a command, its arguments, or input to a program that is running. */
export const COMMANDS =
  /command|cmd|\b(script|exec|eval|run\b|spawn|argv|stdin)|shell|bash|pwsh|terminal|\b(args|arguments|ssh|tmux|[pt]ty|send keys|(with|to) process)\b/

/** Names that suggest code. */
export const CODE =
  /sql|(db|database|postgres) query|\b(code|python|javascript|js|repl|program|expression|patch|diff)(e?s)?\b/

/** Names that suggest a file or a folder. */
export const FILES = /\b(file|dir\b|dirs\b|director|folder|source|src|dest|dst)|path|cwd|workdir/

/** Names that suggest an address. */
export const URLS = /\b(url|uri|href|link|endpoint|host)s?\b/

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
