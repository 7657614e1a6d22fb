import type { Reach } from '../types.ts'
import { isRecord } from '../values.ts'
import { COMMAND_NAMES, type Fields, hasAny, isEditorCall, namesIn } from './call-arguments.ts'
import { PATH_NAMES } from './call-arguments.ts'
import { CHANGES, CODE, COMMANDS, EDITING_TOOL, FETCHING_TOOL, FILES } from './vocabulary.ts'
import { PATCHING_TOOL, READING_TOOL, REMOVES, SAVES, suggests, URLS } from './vocabulary.ts'

function anySuggests(names: Iterable<string>, ...meanings: RegExp[]): boolean {
  return [...names].some((name) => suggests(name, ...meanings))
}

/** Whether a call changes the file at its path and no other. A patch can name any file. */
function editsOneFile(action: string, fields: Fields): boolean {
  if (!hasAny(fields, PATH_NAMES) || !suggests(action, EDITING_TOOL)) return false
  return (
    !suggests(action, REMOVES, PATCHING_TOOL) &&
    !hasAny(fields, ['patch', 'diff']) &&
    !anySuggests(namesIn(fields.edits), FILES)
  )
}

/** Whether a call fetches a URL, and neither saves to a file nor runs something. */
function onlyFetches(toolName: string, fields: Fields): boolean {
  if (!('url' in fields) || !suggests(toolName, FETCHING_TOOL)) return false
  return !anySuggests(Object.keys(fields), COMMANDS, CODE, FILES, SAVES)
}

function isHarmlessWithAnyArguments(toolName: string, action: string, args: unknown): boolean {
  const names = namesIn(args)
  if (suggests(action, COMMANDS, REMOVES) || anySuggests(names, COMMANDS, SAVES)) return false
  if (suggests(action, READING_TOOL) && !suggests(action, CHANGES)) return true
  // What `mcp__shell__send` sends is told by the name of its server.
  if (suggests(toolName, COMMANDS, CODE)) return false
  return !suggests(action, EDITING_TOOL) && !anySuggests([action, ...names], CODE, FILES, URLS)
}

/** How far a remembered allow of a call extends, unless the host says otherwise. */
export function usualReach(toolName: string, args: unknown): Reach {
  const fields = isRecord(args) ? args : {}
  // In `mcp__search__upload`, only the last piece says what the tool does.
  const action = toolName.split('__').at(-1) ?? ''
  if (isEditorCall(toolName, fields)) return 'folder'
  if (hasAny(fields, COMMAND_NAMES)) return 'command'
  if (editsOneFile(action, fields)) return 'folder'
  if (onlyFetches(toolName, fields)) return 'origin'
  return isHarmlessWithAnyArguments(toolName, action, args) ? 'tool' : 'exact'
}
