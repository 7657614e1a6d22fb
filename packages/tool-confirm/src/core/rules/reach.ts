import type { Reach } from '../types.ts'
import { COMMAND_NAMES, type Fields, fieldsIn, hasAny, isEditorCall } from './call-arguments.ts'
import { namesIn, PATH_NAMES } from './call-arguments.ts'
import { acts } from './read-pins.ts'
import { REMOVES } from './removes.ts'
import { traitsOf } from './tool-traits.ts'
import { CODE, COMMANDS, EDITING_TOOL, FILES, PATCHING_TOOL } from './vocabulary.ts'
import { SELECTORS, suggests } from './vocabulary.ts'

/** Where a `path` leads to a record or an endpoint, whose neighbours are other targets. */
const NO_FILE_TOOL = /^(?!.*file).*\b(https?|api|rest|request|secret|db|database|kv)s?\b/

/** Whether a call changes the file at its path and no other. A patch can name any file. */
function editsOneFile(toolName: string, fields: Fields): boolean {
  // In `mcp__editor__upload`, only the last piece says what the tool does.
  const action = toolName.split('__').at(-1)!
  if (!hasAny(fields, PATH_NAMES) || !suggests(action, EDITING_TOOL)) return false
  return (
    !suggests(action, REMOVES, PATCHING_TOOL, NO_FILE_TOOL) &&
    !hasAny(fields, ['patch', 'diff', 'headers']) &&
    !namesIn(fields.edits).some((name) => suggests(name, FILES))
  )
}

/** Whether an argument only says to use GET or HEAD. */
export function saysGet(name: string, value: unknown): boolean {
  return typeof value === 'string' && /^(get|head)$/i.test(value) && suggests(name, SELECTORS)
}

/** Whether a call is a GET or a HEAD with no body, and neither saves to a file nor runs something. */
function onlyFetches(toolName: string, fields: Fields): boolean {
  if (!('url' in fields) || !traitsOf(toolName).fetches) return false
  return !fieldsIn(fields).some((field) => {
    const { name, value } = field
    if (value == null || saysGet(name, value)) return false
    if (typeof value === 'string' && /^(post|put|patch|delete)$/i.test(value)) return true
    return (
      acts(field) ||
      suggests(name, /\b(actions?|method|operation|verb)$|^body$|save/, COMMANDS, CODE, FILES)
    )
  })
}

/** The reach that a call's command, path or URL gives it, if it has one. */
export function usualReach(toolName: string, fields: Fields): Reach | undefined {
  if (isEditorCall(toolName, fields)) return 'folder'
  if (hasAny(fields, COMMAND_NAMES)) return 'command'
  if (editsOneFile(toolName, fields)) return 'folder'
  return onlyFetches(toolName, fields) ? 'origin' : undefined
}
