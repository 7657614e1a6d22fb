import { isRecord, isText, stableJson } from '../../core/values.ts'
import { type Fields, fieldsBut, firstText, listOf, recordOf } from '../shared/fields.ts'

/** A call that an interrupt asks about. */
export interface Action {
  name: string
  args: Record<string, unknown>
  description?: string
  /** The types of decision that it takes, in the middleware's words. */
  allowed: unknown[]
  /** On a `HumanInterrupt`: the ways in which it can be turned down. */
  denials?: { ignore: boolean; respond: boolean }
  /** It takes `respond`, and is written as Python does, which leaves that decision unmarked. */
  hidesRespond?: boolean
  /** The JSON Schema of edited arguments. */
  argsSchema?: unknown
  toolCallId?: string
  /** The fields of its request that no known release writes. */
  facts?: Fields
}

/** An interrupt of the human-in-the-loop middleware, or a graph's own `HumanInterrupt`. */
export interface Review {
  id: string
  /** Equal for the same interrupt in another result. Older graphs reuse an id within one node. */
  key: string
  form: 'batched' | 'per-call' | 'human'
  actions: Action[]
}

function batchedActions(value: Fields): Fields[] {
  const configs = listOf(value.reviewConfigs ?? value.review_configs).map(recordOf)
  return listOf(value.actionRequests ?? value.action_requests).map((request, index) => {
    const { name, args, description, ...rest } = recordOf(request)
    const config = [configs[index], ...configs].find(
      (one) => (one?.actionName ?? one?.action_name) === name,
    )
    const allowed = listOf(config?.allowedDecisions ?? config?.allowed_decisions)
    const argsSchema = config?.argsSchema ?? config?.args_schema
    // The hooks add the name again, in Python's spelling.
    const facts = fieldsBut(rest, /^action_name$/)
    const hidesRespond = allowed.includes('respond') && !value.actionRequests
    return { name, args, description, allowed, argsSchema, hidesRespond, facts }
  })
}

/** The decisions that a `response_schema` lists, and the schema of an edit's arguments. */
function readSchema(root: unknown): Pick<Action, 'allowed' | 'argsSchema'> {
  if (!isRecord(root)) return { allowed: ['approve', 'reject'] }
  // Python writes each model once, under `$defs`.
  const follow = (schema: unknown): Fields => {
    const name = firstText(recordOf(schema).$ref)?.replace('#/$defs/', '')
    return recordOf(name ? recordOf(root.$defs)[name] : schema)
  }
  const field = (schema: unknown, name: string): Fields =>
    follow(recordOf(follow(schema).properties)[name])
  const variants = listOf(root.oneOf ?? root.anyOf ?? [root])
  const allowed = variants.map((variant) => field(variant, 'type').const)
  const edit = field(variants[allowed.indexOf('edit')], 'edited_action')
  return { allowed, argsSchema: { $defs: root.$defs, ...field(edit, 'args') } }
}

function perCallAction(value: Fields, schema: unknown): Fields {
  const { name, args, description, tool_call_id: id, ...rest } = value
  const facts = fieldsBut(rest, /^(type|toolCallId)$/)
  return { name, args, description, facts, toolCallId: firstText(id), ...readSchema(schema) }
}

function humanAction(request: unknown): Fields {
  const { action_request, config, description, ...rest } = recordOf(request)
  const { action: name, args } = recordOf(action_request)
  const { allow_accept, allow_edit, allow_ignore, allow_respond } = recordOf(config)
  const denials = { ignore: allow_ignore === true, respond: allow_respond === true }
  const allowed: string[] = []
  if (allow_accept === true) allowed.push('approve')
  if (allow_edit === true) allowed.push('edit')
  // One that cannot be allowed is a question or a notice.
  if (allowed.length > 0 && (denials.ignore || denials.respond)) allowed.push('reject')
  return { name, args, description, denials, allowed, facts: fieldsBut(rest) }
}

function readActions(value: unknown, schema: unknown): { form: Review['form']; actions: Fields[] } {
  if (!isRecord(value)) return { form: 'human', actions: listOf(value).map(humanAction) }
  if (value.action_request) return { form: 'human', actions: [humanAction(value)] }
  return value.type === 'tool_approval'
    ? { form: 'per-call', actions: [perCallAction(value, schema)] }
    : { form: 'batched', actions: batchedActions(value) }
}

function isAction(action: Fields): action is Fields & Action {
  const { name, args, allowed } = action
  const answerable = ['approve', 'edit', 'reject'].some((type) => listOf(allowed).includes(type))
  return isText(name) && isRecord(args) && answerable
}

/** The interrupts of a result that are approvals. Any other, a malformed one too, is the host's. */
export function reviewsOf(result: unknown): Review[] {
  return listOf(recordOf(result).__interrupt__).flatMap((interrupt) => {
    const { id, value, response_schema } = recordOf(interrupt)
    // With no id the answer could not be keyed, and a bare one approves every waiting call.
    if (!isText(id)) return []
    const { form, actions } = readActions(value, response_schema)
    if (actions.length === 0 || !actions.every(isAction)) return []
    const key = stableJson([id, actions.map(({ name, args }) => [name, args])])
    return { id, key, form, actions }
  })
}
