import {
  checkDeclaration,
  declarationOver,
  readDeclaration,
  statesEffect,
} from '../../core/declaration.ts'
import type { Declaration } from '../../core/types.ts'
import { isRecord, messageOf } from '../../core/values.ts'
import { because } from '../../core/why.ts'
import { InputError } from '../errors.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { CallRequest, GateOptions } from '../types.ts'
import { cardSchemas, forWaitingCard } from './for-cards.ts'
import { type Schema, schemaMistake, writtenSchema } from './written-schema.ts'

interface Prepared extends ReturnType<typeof cardSchemas> {
  json?: string
  names: string[]
}

const prepared = new WeakMap<object, Prepared>()

/** All that the gate takes from a schema, worked out at its first call. */
function prepare(inputSchema: object): Prepared {
  let known = prepared.get(inputSchema)
  if (known) return known
  const json = writtenSchema(inputSchema)
  const written = json === undefined ? undefined : (JSON.parse(json) as Schema)
  const names = isRecord(written?.properties) ? Object.keys(written.properties) : []
  known = { json, names, ...cardSchemas(inputSchema, written) }
  prepared.set(inputSchema, known)
  return known
}

function passedWith({ declaration }: CallRequest): Declaration | undefined {
  try {
    return declaration == null ? undefined : checkDeclaration('declaration', declaration)
  } catch (error) {
    throw new InputError(`In the call, ${messageOf(error)}`, 400, because('The call is not valid.'))
  }
}

/** Whether the host wants the edits of a tool checked by its schema, or wants none at all. */
function editableSetting(settings: Settings, toolName: string): boolean | undefined {
  return settings.policyOf(toolName).editable ?? (settings.editable || undefined)
}

/** The schema that an edit of a waiting call must fit, as JSON text, if there is one. */
export function editSchemaOf(settings: Settings, record: StoredApproval): string | undefined {
  if (!editableSetting(settings, record.toolName)) return undefined
  const declared = settings.declared.get(record.toolName)?.inputSchema
  return declared ? prepare(declared).json : record.editSchema
}

/** Throws for a malformed schema, and warns of those that the host wants edits checked by, in vain. */
export function checkSchemas(settings: Settings, { declare }: GateOptions): void {
  for (const [name, declaration] of Object.entries(declare ?? {})) {
    const { inputSchema } = declaration
    // One in an entry of `listTools()` is a server's, and only of no use.
    const mistake = inputSchema && !('name' in declaration) && schemaMistake(inputSchema)
    if (mistake) throw new TypeError(`createGate: declare["${name}"]: inputSchema ${mistake}.`)
  }
  const names = [...settings.declared].flatMap(([name, { inputSchema }]) =>
    inputSchema && editableSetting(settings, name) && !prepare(inputSchema).json ? name : [],
  )
  if (names.length === 0) return
  console.warn(
    `tool-confirm: the inputSchema of ${names.join(', ')} cannot check an edit, so editable has no effect there. It is invalid, recursive or too large, or has an outside $ref or a slow pattern.`,
  )
}

/** Writes into a new record what is declared of its tool. Throws if the host's part is malformed. */
export function declareCall(settings: Settings, call: CallRequest, draft: StoredApproval): void {
  const declared = settings.declared.get(draft.toolName)
  const own = declarationOver(passedWith(call), declared)
  const declaration = declarationOver(readDeclaration(call.found), own)
  if (!declaration) return
  const schema = declaration.inputSchema && prepare(declaration.inputSchema)
  if (schema?.json && editableSetting(settings, draft.toolName)) {
    draft.editable = true
    // The answer may reach a process that has never seen this tool.
    if (!declared?.inputSchema) draft.editSchema = schema.json
  }
  const { ask, deny } = settings.policyOf(draft.toolName)
  if (ask ?? deny) draft.argumentNames = schema?.names
  draft.declaration = forWaitingCard(declaration, draft.editable ? schema?.form : schema?.labels)
  draft.hostDeclared = statesEffect(own) || undefined
}
