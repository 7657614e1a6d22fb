// Which arguments of a read must stay the same. The rest, such as ids and search terms, are free.
import { isText, stableJson } from '../values.ts'
import { type Field, type Fields, fieldsIn, type ReadCall } from './call-arguments.ts'
import { wordsOf } from './names.ts'
import { certainOrigin } from './origin.ts'
import { holdsSecrets, namesSecret } from './secrets.ts'
import { isActingChoice, isActingFlag, traitsOf } from './tool-traits.ts'
import { CODE, COMMANDS, FILES, PAYLOAD, SELECTORS, suggests, URLS } from './vocabulary.ts'

/** Names for a thing and not for its content, such as `run_id` or `file_type`. */
const LABELS = /\b(ids?|number|types?|extensions?|filter|pattern|glob|count|limit|size|status)$/

/** The file or folder that a read reads. Any other may be where it writes. */
const INPUT =
  /^((absolute|relative|repo|project|root|base|search|input|notebook|target|file|dir|directory|folder) ?)?(paths?|files?|dir|director(y|ies)|folders?)$|^(source|src|cwd)$/

const SAVES = /\b(save|dest|out(put)?$|write)/

/** What such a tool gets, it may store at its `path`. */
const CAPTURES = /\b(screenshot|snapshot|attachment|artifact|object|pdf|recording|export)\b/

/** These name a place, an account or a language as often as a file. */
const ENDPOINTS = /\b(source|src|dest|dst)\w*/g
const TRANSFERS = /\b(download|save|copy|dump|clone|extract)/
const PATH_LIKE = /[/\\~]|\.\w/

const QUERY = /^(q|quer(y|ies)( text| string)?)$/

/** Text that starts as SQL or a GraphQL mutation does, under whatever name. */
export const STATEMENT =
  /(^|;)\s*(select\s[^]{0,200}\sfrom|with\s+\w+\s+as|insert\s+into|delete\s+from|update\s+\S+\s+set|(drop|alter|create|truncate)\s+table|mutation)[\s({]/i

/** MongoDB's stages that write, and its operators that run JavaScript. */
const RUNS_IN_MONGO = /\$(out|merge|where|function|accumulator)\b/

const URL_LIKE = /^\s*([a-z][\w+.-]*:)?[/\\]{2}/i

/** Whether an argument shows that this call does more than its tool's name says. */
export function acts(field: Field): boolean {
  const { name, value, isNested } = field
  const isGiven = value != null && value !== '' && typeof value !== 'boolean'
  return (isGiven && !isNested && suggests(name, PAYLOAD)) || saysToAct(field)
}

/** Whether an argument says outright to act. A tool that is declared to read may well take a body. */
export function saysToAct({ name, value }: Field): boolean {
  if (RUNS_IN_MONGO.test(name)) return true
  if (typeof value !== 'string') return value === true && isActingFlag(name)
  if (RUNS_IN_MONGO.test(value) || /^(POST|PUT|PATCH|DELETE)$/.test(value)) return true
  // In capitals it is an HTTP method, of which only two are known to read.
  const isMethod = /^(?!GET$|HEAD$)[A-Z]+$/.test(value) && suggests(name, /method|verb/)
  return isMethod || (suggests(name, SELECTORS) && isActingChoice(value))
}

/**
 * Whether a read has SQL, code or a command. That may write, and the other arguments then say where,
 * so they cannot be free.
 */
export function runsCode(
  { toolName, server = '' }: Pick<ReadCall, 'toolName' | 'server'>,
  found: Field[],
): boolean {
  const isDatabase = traitsOf(toolName).queriesDatabase || traitsOf(server).queriesDatabase
  return found.some(({ name, value, isNested }) => {
    if (!value || value === true) return false
    if (isDatabase && suggests(name, QUERY)) return true
    if (typeof value === 'string') {
      if (STATEMENT.test(value) || (isDatabase && !isNested && /\s/.test(value))) return true
      // A `code` of one word is a country's or a coupon's.
      if (name === 'code') return !/^[\w-]*$/.test(value)
    }
    return suggests(name, COMMANDS, CODE) && !suggests(name, LABELS)
  })
}

/** Whether a read may show a password or a key. */
export function reachesSecret(toolName: string, found: Field[]): boolean {
  if (traitsOf(toolName).readsSecrets) return true
  return found.some(({ name, value }) => {
    if (typeof value !== 'string') return false
    const isPath = suggests(name, FILES, /glob|include/)
    // Words with blanks are a search, unless their name says otherwise.
    if (!isPath && /\S\s+\S/.test(value)) return false
    if (/^secrets?(\/|$)/i.test(value) && suggests(name, /kind|type|resource/)) return true
    if (isPath && suggests(toolName, /grep|search/) && holdsSecrets(value)) return true
    return namesSecret(value, isPath && /[*?[{]/.test(value))
  })
}

/** Whether nothing but a word such as `destination` suggests that an argument is a file. */
function isPlace({ name, value }: Field): boolean {
  if (suggests(wordsOf(name).replace(ENDPOINTS, ''), COMMANDS, SAVES, URLS, FILES)) return false
  return !fieldsIn([value]).some(({ value: text }) => isText(text) && PATH_LIKE.test(text))
}

/** The values that a read's rule pins, by the name of their argument at any depth. */
export function readPins({ toolName, found, declaration }: ReadCall): Fields {
  const mayStore =
    !suggests(toolName, /\b(read|list)\b/) &&
    (suggests(toolName, CAPTURES) || found.some(({ name }) => suggests(name, /^url$/)))
  const storesNothing =
    declaration?.annotations?.readOnlyHint && !mayStore && !suggests(toolName, TRANSFERS)

  function isPinned(field: Field): boolean {
    const { name, value } = field
    if (suggests(name, SELECTORS)) return true
    if (suggests(name, LABELS) || (storesNothing && isPlace(field))) return false
    if (suggests(name, COMMANDS, SAVES, URLS)) return true
    if (typeof value === 'boolean' || !suggests(name, FILES)) return false
    const isRead = suggests(name, /^file ?name$/) && suggests(toolName, /\bread\b/)
    return mayStore || !(isRead || suggests(name, INPUT))
  }

  function pinOf(field: Field): unknown {
    const { name, value } = field
    if (typeof value === 'string' && URL_LIKE.test(value)) return certainOrigin(value) ?? value
    // The items of a list of addresses come as fields of their own.
    if (Array.isArray(value) && suggests(name, URLS)) return undefined
    return isPinned(field) ? value : undefined
  }

  const pins = new Map<string, Map<string, unknown>>()
  for (const field of found) {
    const pin = pinOf(field)
    if (pin == null) continue
    pins.set(field.name, (pins.get(field.name) ?? new Map()).set(stableJson(pin), pin))
  }
  const oneOrAll = (values: unknown[]): unknown => (values.length > 1 ? values : values[0])
  return Object.fromEntries(
    [...pins].map(([name, byJson]) => [name, oneOrAll([...byJson.values()])]),
  )
}
