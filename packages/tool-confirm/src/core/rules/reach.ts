import type { Reach } from '../types.ts'
import { COMMAND_NAMES, type Fields, fieldsIn, hasAny, isEditorCall } from './call-arguments.ts'
import { type Field, PATH_NAMES, type ReadCall } from './call-arguments.ts'
import { acts } from './read-pins.ts'
import { REMOVES } from './removes.ts'
import { traitsOf } from './tool-traits.ts'
import { CODE, COMMANDS, EDITING_TOOL, FILES, PATCHING_TOOL } from './vocabulary.ts'
import { SELECTORS, suggests } from './vocabulary.ts'

/** Where a `path` leads to a record or an endpoint, whose neighbours are other targets. */
const NO_FILE_TOOL = /^(?!.*file).*\b(https?|api|rest|request|secret|db|database|kv)s?\b/

const SAYS_MORE = /\b(actions?|method|operation|verb)$|^body$|save/

/** Whether a call changes the file at its path and no other. A patch can name any file. */
function editsOneFile(toolName: string, fields: Fields): boolean {
  if (!hasAny(fields, PATH_NAMES)) return false
  // In `mcp__editor__upload`, only the last piece says what the tool does.
  const action = toolName.split('__').at(-1)!
  return (
    suggests(action, EDITING_TOOL) &&
    !suggests(action, REMOVES, PATCHING_TOOL, NO_FILE_TOOL) &&
    !hasAny(fields, ['patch', 'diff', 'headers']) &&
    !fieldsIn(fields.edits).some(({ name }) => suggests(name, FILES))
  )
}

/** Whether an argument only says to use GET or HEAD. */
export function saysGet(name: string, value: unknown): boolean {
  return typeof value === 'string' && /^(get|head)$/i.test(value) && suggests(name, SELECTORS)
}

/** Whether an argument makes a call more than a GET or a HEAD, or has it save or run something. */
function doesMoreThanFetch(field: Field): boolean {
  const { name, value } = field
  if (value == null || saysGet(name, value)) return false
  if (typeof value === 'string' && /^(post|put|patch|delete)$/i.test(value)) return true
  return acts(field) || suggests(name, SAYS_MORE, COMMANDS, CODE, FILES)
}

/** The reach that a call's command, path or URL gives it, if it has one. */
export function usualReach({ toolName, found }: ReadCall, fields: Fields): Reach | undefined {
  if (isEditorCall(toolName, fields)) return 'folder'
  if (hasAny(fields, COMMAND_NAMES)) return 'command'
  if (editsOneFile(toolName, fields)) return 'folder'
  const fetches = 'url' in fields && traitsOf(toolName).fetches
  return fetches && !found.some(doesMoreThanFetch) ? 'origin' : undefined
}
