import type { DeclaredCall, Reach } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'
import {
  argumentsOf,
  type Field,
  type Fields,
  fieldsIn,
  MAX_TEXT,
  namedArguments,
  type ReadCall,
} from './call-arguments.ts'
import { type AskReason, type CoveredPart, isSamePart, type Need } from './covered-part.ts'
import { coversText } from './describe.ts'
import type { Offered } from './matching.ts'
import { certainOrigin } from './origin.ts'
import { freeProse, pinnedNames, withoutProse } from './prose.ts'
import { needsUnder, usualReach } from './reach.ts'
import { acts, reachesSecret, readPins, runsCode, saysToAct } from './read-pins.ts'
import { effectOf, traitsOf } from './tool-traits.ts'
import { reasonOf, Unsure } from './unsure.ts'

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

const withoutWider = ({ wider: _wider, ...part }: Need): CoveredPart => part

/** A grant for these parts, with these other arguments the same. The card lists `names`. */
function grantFor(needs: Need[], pins: Fields, names = Object.keys(pins)): Grant {
  const parts = needs
    .filter((need, at) => needs.findIndex((other) => isSamePart(need, other)) === at)
    .map((need) => (need.wider ? withoutWider(need) : need))
  if (names.length > 0) for (const part of parts) part.pinned = names
  return { match: { parts, pinned: pinnedJson(pins) }, covers: coversText(parts), parts, needs }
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

function readGrant(call: ReadCall): Grant {
  const { toolName, args, fields, found } = call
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
function grantByName(call: ReadCall): Grant {
  const { toolName, args, fields } = call
  const effect = effectOf(call)
  if (effect === 'read') return readGrant(call)
  const free = effect === 'write' && isRecord(args) ? freeProse(call) : []
  if (free.length === 0) return exactGrant(toolName, args)
  return grantFor([{ kind: 'new-text', free }], withoutProse(fields) as Fields, pinnedNames(fields))
}

function grantByReach(call: ReadCall, hostReach: Reach | undefined): Grant {
  const reach = hostReach ?? usualReach(call)
  const grant = reach ? grantFor(...needsUnder(reach, call)) : grantByName(call)
  const typed = reach === 'command' && (call.fields.command ?? call.fields.cmd)
  if (typeof typed === 'string') grant.line = typed.trim()
  if (reach === 'command' || reach === 'folder') return grant
  if (grant.match!.pinned.length > MAX_TEXT) throw new Unsure('too-long')
  if (grant.needs[0]!.kind !== 'exact-arguments') grant.exact = stableJson(call.args)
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
      const fields = isRecord(args) ? args : {}
      const read = { toolName, server, args, fields, found, declaration, hostDeclared }
      grant = grantByReach(read, hostReach)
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
