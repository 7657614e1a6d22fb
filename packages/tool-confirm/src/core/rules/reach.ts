// Calls that are remembered by their command, their folder or their origin.
import type { Reach } from '../types.ts'
import {
  COMMAND_NAMES,
  type Field,
  type Fields,
  fieldsIn,
  hasAny,
  isEditorCall,
  MAX_TEXT,
  PATH_NAMES,
  pickBy,
  type ReadCall,
  shellLineOf,
  textOf,
} from './call-arguments.ts'
import type { Need } from './covered-part.ts'
import { pathPart, readPath } from './file-path.ts'
import { certainOrigin } from './origin.ts'
import { acts } from './read-pins.ts'
import { REMOVES } from './removes.ts'
import { lineParts } from './shell/line-parts.ts'
import { effectOf, traitsOf } from './tool-traits.ts'
import { Unsure } from './unsure.ts'
import {
  CODE,
  COMMANDS,
  CONTENT,
  EDITING_TOOL,
  FILES,
  INCIDENTAL,
  PATCHING_TOOL,
  SELECTORS,
  suggests,
} from './vocabulary.ts'

/** Where a `path` leads to a record or an endpoint, whose neighbours are other targets. */
const NO_FILE_TOOL = /^(?!.*file).*\b(https?|api|rest|request|secret|db|database|kv)s?\b/

/** Arguments that make a request more than a fetch. */
const SAYS_MORE = /\b(actions?|method|operation|verb)$|^body$|save/

/** What says how much of a page to fetch, and what to look for in it. */
const PAGING =
  /^(prompt|raw|format|page|(per|page) (page|size|token)|offset|limit|cursor|start (index|cursor)|max (length|chars|bytes|tokens|results))$/

/** Whether a call changes the file at its path and no other. A patch can name any file. */
function editsOneFile({ toolName, fields }: ReadCall): boolean {
  if (!hasAny(fields, PATH_NAMES) || hasAny(fields, ['patch', 'diff', 'headers'])) return false
  // In `mcp__editor__upload`, only the last piece says what the tool does.
  const action = toolName.split('__').at(-1)!
  return (
    suggests(action, EDITING_TOOL) &&
    !suggests(action, REMOVES, PATCHING_TOOL, NO_FILE_TOOL) &&
    !fieldsIn(fields.edits).some(({ name }) => suggests(name, FILES))
  )
}

/** Whether an argument only says to use GET or HEAD. */
function saysGet(name: string, value: unknown): boolean {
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
export function usualReach(call: ReadCall): Reach | undefined {
  const { toolName, fields, found } = call
  if (hasAny(fields, COMMAND_NAMES)) return isEditorCall(toolName, fields) ? 'folder' : 'command'
  if (editsOneFile(call)) return 'folder'
  const fetches = 'url' in fields && traitsOf(toolName).fetches && effectOf(call) !== 'destructive'
  return fetches && !found.some(doesMoreThanFetch) ? 'origin' : undefined
}

/** The arguments that are not among `names`, and have none of these meanings. */
function otherFields(fields: Fields, names: string[], ...meanings: RegExp[]): Fields {
  return pickBy(fields, (name) => !names.includes(name) && !suggests(name, ...meanings))
}

/** What a call needs of a rule under a reach, and the arguments that stay pinned. Throws `Unsure`. */
export function needsUnder(reach: Reach, { toolName, fields }: ReadCall): [Need[], pins: Fields] {
  if (reach === 'command') {
    const needs = lineParts(shellLineOf(toolName, fields))
    return [needs, otherFields(fields, COMMAND_NAMES, INCIDENTAL)]
  }
  if (reach === 'folder') {
    const part = pathPart(readPath(textOf(fields, PATH_NAMES)))
    // An editor's verbs that change a file are one kind of call. Allowing `view` allows none of them.
    const verb = isEditorCall(toolName, fields) && fields.command !== 'view' ? ['command'] : []
    return [[part], otherFields(fields, [...PATH_NAMES, ...verb], INCIDENTAL, CONTENT)]
  }
  const url = typeof fields.url === 'string' ? fields.url : ''
  if (url.length > MAX_TEXT) throw new Unsure('too-long')
  const text = certainOrigin(url)
  if (!text) throw new Unsure('url')
  const methods = Object.keys(fields).filter((name) => saysGet(name, fields[name]))
  return [[{ kind: 'origin', text }], otherFields(fields, ['url', ...methods], INCIDENTAL, PAGING)]
}
