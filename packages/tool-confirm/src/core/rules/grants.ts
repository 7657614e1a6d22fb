import type { Reach, Rule, ToolCall } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'
import { argumentsOf, COMMAND_NAMES, type Fields, isEditorCall } from './call-arguments.ts'
import { MAX_TEXT, PATH_NAMES, shellLineOf, textOf } from './call-arguments.ts'
import type { AskReason, CoveredPart } from './covered-part.ts'
import { coversText, VERSION_MARK } from './describe.ts'
import { pathPart, readPath } from './file-path.ts'
import { originOf } from './origin.ts'
import { usualReach } from './reach.ts'
import { lineParts } from './shell/line-parts.ts'
import { reasonOf, Unsure } from './unsure.ts'
import { type OldGrant, oldGrantOf } from './version-1.ts'
import { CONTENT, INCIDENTAL, suggests } from './vocabulary.ts'

/** What a rule made from one call would match, and how to say so. Or else why none can be made. */
export interface Grant {
  /** It has no keys, and there is no `covers`, if nothing can be remembered. */
  match: Rule['match']
  covers?: string
  parts?: CoveredPart[]
  alwaysAsks?: AskReason
  /** The key that each command of the call needs, in order. `match` has the same without repeats. */
  needs: string[]
  /** Reads the call as version 1 did, by which its rules still cover it. Most calls meet none. */
  readOld?: () => OldGrant | undefined
}

function marked(reach: Reach, keys: string[], equal: unknown, parts: CoveredPart[]): Grant {
  const match = { reach, keys: [...new Set(keys)], context: VERSION_MARK + stableJson(equal) }
  return { match, covers: coversText(parts), parts, needs: keys }
}

/** The arguments that are not among `names`, and have none of these meanings. */
function otherFields(fields: Fields, names: string[], ...meanings: RegExp[]): Fields {
  const others = Object.entries(fields).filter(
    ([name]) => !names.includes(name) && !suggests(name, ...meanings),
  )
  return Object.fromEntries(others)
}

function commandGrant(toolName: string, fields: Fields): Grant {
  const parts = lineParts(shellLineOf(toolName, fields))
  const keys = parts.map((part) => JSON.stringify(part))
  const distinct = parts.filter((_, index) => keys.indexOf(keys[index]!) === index)
  return marked('command', keys, otherFields(fields, COMMAND_NAMES, INCIDENTAL), distinct)
}

function folderGrant(toolName: string, fields: Fields): Grant {
  const part = pathPart(readPath(textOf(fields, PATH_NAMES)))
  // An editor's verbs that change a file are one kind of call. Allowing `view` allows none of them.
  const verb = isEditorCall(toolName, fields) && fields.command !== 'view' ? ['command'] : []
  const others = otherFields(fields, [...PATH_NAMES, ...verb], INCIDENTAL, CONTENT)
  return marked(part.kind === 'file' ? 'exact' : 'folder', [part.text], others, [part])
}

function originGrant(fields: Fields): Grant {
  const origin = originOf(fields)
  return marked('origin', [origin], {}, [{ kind: 'origin', text: origin }])
}

function exactGrant(toolName: string, args: unknown): Grant {
  const grant = marked('exact', [''], args, [{ kind: 'exact-arguments' }])
  return { ...grant, covers: `${toolName} ${stableJson(args)}` }
}

/** The grant that covers every call of a tool, whatever its arguments. Both versions store it alike. */
export function wholeTool(toolName: string): Grant & Pick<Rule, 'covers'> {
  const keys = [toolName]
  const parts: CoveredPart[] = [{ kind: 'tool', text: toolName }]
  return { match: { reach: 'tool', keys, context: '{}' }, covers: toolName, parts, needs: keys }
}

function currentGrant(call: ToolCall, override: Reach | undefined): Grant {
  const { toolName } = call
  if (override === 'tool') return wholeTool(toolName)
  if (override === 'exact') return exactGrant(toolName, call.args)
  const args = argumentsOf(call)
  const fields = isRecord(args) ? args : {}
  switch (override ?? usualReach(toolName, args)) {
    case 'command':
      return commandGrant(toolName, fields)
    case 'folder':
      return folderGrant(toolName, fields)
    case 'origin':
      return originGrant(fields)
    case 'tool':
      // Marked, so that it does not cover a later call whose arguments look dangerous.
      return marked('tool', [toolName], {}, [{ kind: 'tool', text: toolName }])
    case 'exact':
      if (stableJson(args).length > MAX_TEXT) throw new Unsure('too-long')
      return exactGrant(toolName, args)
  }
}

/** What "Always allow" would remember of a call. It has no `covers` if that is not certain. */
export function grantOf(call: ToolCall, override?: Reach): Grant {
  const readOld = (): OldGrant | undefined => oldGrantOf(call, override)
  try {
    return { ...currentGrant(call, override), readOld }
  } catch (error) {
    const match: Rule['match'] = { reach: 'exact', keys: [], context: VERSION_MARK }
    return { match, alwaysAsks: reasonOf(error), needs: [], readOld }
  }
}
