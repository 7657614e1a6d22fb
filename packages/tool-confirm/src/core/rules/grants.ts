import type { DeclaredCall, Reach } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'
import {
  argumentsOf,
  COMMAND_NAMES,
  type Fields,
  fieldsIn,
  isEditorCall,
} from './call-arguments.ts'
import { MAX_TEXT, namedArguments, PATH_NAMES, type ReadCall } from './call-arguments.ts'
import { type Field, pickBy, shellLineOf, textOf } from './call-arguments.ts'
import { type AskReason, type CoveredPart, isSamePart, type Need } from './covered-part.ts'
import { coversText } from './describe.ts'
import { pathPart, readPath } from './file-path.ts'
import type { Offered } from './matching.ts'
import { certainOrigin } from './origin.ts'
import { freeProse, pinnedNames, withoutProse } from './prose.ts'
import { saysGet, usualReach } from './reach.ts'
import { acts, reachesSecret, readPins, runsCode, saysToAct } from './read-pins.ts'
import { lineParts } from './shell/line-parts.ts'
import { effectOf, traitsOf } from './tool-traits.ts'
import { reasonOf, Unsure } from './unsure.ts'
import { CONTENT, INCIDENTAL, suggests } from './vocabulary.ts'

/** What a rule made from one call would match, and how to say so. Or else why none can be made. */
export interface Grant extends Partial<Offered> {
  parts?: CoveredPart[]
  alwaysAsks?: AskReason
  /** One for each command of the call, or one for all of it. */
  needs: Need[]
  /** Its command as it was typed. */
  line?: string
  /** All its arguments as JSON, where `match` leaves some free and an exact rule could cover it. */
  exact?: string
  /** The names of its arguments at any depth, if they could be read. */
  names?: string[]
  /** For a declared read: the part by which a rule covers all those of its server. */
  reads?: CoveredPart
  /** The host itself declares it a read, and nothing is pinned, so `reads: 'allow'` lets it run. */
  isFreeRead?: boolean
  /** Its tool only reads, whatever its reach. */
  isRead?: boolean
  hostReach?: Reach
  /** Its arguments, if they have names. Unlike the rest, this is no copy. */
  fields?: Fields
}

/** What says how much of a page to fetch, and what to look for in it. */
const PAGING =
  /^(prompt|raw|format|page|(per|page) (page|size|token)|offset|limit|cursor|start (index|cursor)|max (length|chars|bytes|tokens|results))$/

/** Pinned values as JSON. A whole number this large may have been rounded from any of its neighbours. */
export function pinnedJson(pins: unknown): string {
  const json = stableJson(pins)
  const isRounded = (value: unknown): boolean =>
    typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
  if (/\d{16}|e\+/.test(json) && fieldsIn([pins]).some(({ value }) => isRounded(value))) {
    throw new Unsure('unreadable')
  }
  return json
}

/** A grant for these parts, with these other arguments the same. The card lists `names`. */
function grantFor(needs: Need[], pins: Fields, names = Object.keys(pins)): Grant {
  const parts: CoveredPart[] = []
  for (const { wider: _wider, ...part } of needs) {
    if (names.length > 0) part.pinned = names
    if (!parts.some((earlier) => isSamePart(earlier, part))) parts.push(part)
  }
  return { match: { parts, pinned: pinnedJson(pins) }, covers: coversText(parts), parts, needs }
}

/** The arguments that are not among `names`, and have none of these meanings. */
function otherFields(fields: Fields, names: string[], ...meanings: RegExp[]): Fields {
  return pickBy(fields, (name) => !names.includes(name) && !suggests(name, ...meanings))
}

function commandGrant(toolName: string, fields: Fields): Grant {
  const needs = lineParts(shellLineOf(toolName, fields))
  const grant = grantFor(needs, otherFields(fields, COMMAND_NAMES, INCIDENTAL))
  const typed = fields.command ?? fields.cmd
  if (typeof typed === 'string') grant.line = typed.trim()
  return grant
}

function folderGrant(toolName: string, fields: Fields): Grant {
  const part = pathPart(readPath(textOf(fields, PATH_NAMES)))
  // An editor's verbs that change a file are one kind of call. Allowing `view` allows none of them.
  const verb = isEditorCall(toolName, fields) && fields.command !== 'view' ? ['command'] : []
  return grantFor([part], otherFields(fields, [...PATH_NAMES, ...verb], INCIDENTAL, CONTENT))
}

function originGrant(fields: Fields): Grant {
  const url = typeof fields.url === 'string' ? fields.url : ''
  if (url.length > MAX_TEXT) throw new Unsure('too-long')
  const origin = certainOrigin(url)
  if (!origin) throw new Unsure('url')
  const methods = Object.keys(fields).filter((name) => saysGet(name, fields[name]))
  const pins = otherFields(fields, ['url', ...methods], INCIDENTAL, PAGING)
  return grantFor([{ kind: 'origin', text: origin }], pins)
}

function exactGrant(toolName: string, args: unknown, secret?: boolean): Grant {
  const parts: CoveredPart[] = [{ kind: 'exact-arguments', ...(secret && { secret }) }]
  const pinned = pinnedJson(args)
  return { match: { parts, pinned }, covers: `${toolName} ${pinned}`, parts, needs: parts }
}

/** A declared read's grant, widened to its server's. Its own part stays only to say what is pinned. */
function withOtherReads({ toolName, server, hostDeclared }: DeclaredCall, grant: Grant): Grant {
  // What an adapter found needs a known server.
  if (!server && !hostDeclared) return grant
  // `mcp__github__get_me` names its server itself.
  const text = server || toolName.split('__').slice(0, -1).join('__')
  const reads: CoveredPart = text ? { kind: 'reads', text } : { kind: 'reads' }
  const { pinned, parts: own } = grant.match!
  const parts = pinned === '{}' ? [reads] : [...own, reads]
  const isFreeRead = pinned === '{}' && hostDeclared
  return { ...grant, match: { parts, pinned }, covers: coversText(parts), parts, reads, isFreeRead }
}

function readGrant(call: ReadCall, fields: Fields): Grant {
  const { toolName, args, found } = call
  const isDeclared = call.declaration?.annotations?.readOnlyHint
  // A fetch that gets here does more than fetch.
  const isFetch = traitsOf(toolName).fetches && 'url' in fields
  const mayWrite = isDeclared ? found.some(saysToAct) : found.some(acts) || runsCode(call, found)
  if (isFetch || mayWrite) return exactGrant(toolName, args)
  if (reachesSecret(toolName, found)) return exactGrant(toolName, args, true)
  const pins = readPins(call)
  const isOrigin = (pin: unknown): boolean => typeof pin === 'string' && certainOrigin(pin) === pin
  const names = Object.keys(pins).filter((name) => ![pins[name]].flat().some(isOrigin))
  const part: CoveredPart = { kind: 'read', text: toolName }
  if (names.length < Object.keys(pins).length) part.sameSite = true
  const grant = grantFor([part], pins, names)
  return isDeclared ? withOtherReads(call, grant) : grant
}

/** The grant of a call with no command, path or URL to go by. An argument is free only for a reason. */
function grantByName(call: ReadCall, fields: Fields): Grant {
  const effect = effectOf(call)
  if (effect === 'read') return readGrant(call, fields)
  const free = effect === 'write' && isRecord(call.args) ? freeProse(call) : []
  if (free.length === 0) return exactGrant(call.toolName, call.args)
  return grantFor([{ kind: 'new-text', free }], withoutProse(fields) as Fields, pinnedNames(fields))
}

function grantByReach(call: ReadCall, hostReach: Reach | undefined): Grant {
  const { toolName, args } = call
  const fields = isRecord(args) ? args : {}
  const reach = hostReach ?? usualReach(call, fields)
  if (reach === 'command') return commandGrant(toolName, fields)
  if (reach === 'folder') return folderGrant(toolName, fields)
  const isFetch = reach === 'origin' && (hostReach || effectOf(call) !== 'destructive')
  const grant = isFetch ? originGrant(fields) : grantByName(call, fields)
  if (grant.match!.pinned.length > MAX_TEXT) throw new Unsure('too-long')
  if (grant.needs[0]!.kind !== 'exact-arguments') grant.exact = stableJson(args)
  return grant
}

/** What "Always allow" would remember of a call. It has no `match` if that is not certain. */
export function grantOf(call: DeclaredCall, hostReach?: Reach): Grant {
  const { toolName, server, declaration, hostDeclared } = call
  let grant: Grant
  let found: Field[] | undefined
  try {
    if (hostReach === 'tool') grant = grantFor([{ kind: 'tool', text: toolName }], {})
    else if (hostReach === 'exact') grant = exactGrant(toolName, call.args)
    else {
      const args = argumentsOf(call)
      found = fieldsIn(args)
      grant = grantByReach({ toolName, server, args, found, declaration, hostDeclared }, hostReach)
    }
  } catch (error) {
    grant = { alwaysAsks: reasonOf(error), needs: [] }
  }
  grant.hostReach = hostReach
  grant.names = found?.map(({ name }) => name)
  grant.fields = namedArguments(call)
  grant.isRead = effectOf(call) === 'read'
  return grant
}
