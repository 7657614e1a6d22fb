import { isRecord, isText, stableJson } from '../../core/values.ts'
import { firstText, listOf, recordOf } from '../shared/fields.ts'

/** A call that an interrupt asks about. */
export interface Action {
  name: string
  args: Record<string, unknown>
  description?: string
  /** The types of decision that it takes. */
  allowed: unknown[]
  /** The JSON Schema of edited arguments. */
  argsSchema?: unknown
  toolCallId?: string
}

/** An interrupt of the human-in-the-loop middleware. */
export interface Review {
  id: string
  /** Equal for the same interrupt in another result. Older graphs reuse an id within one node. */
  key: string
  batched: boolean
  actions: Action[]
}

type Fields = Record<string, unknown>

function batchedActions(value: Fields): Fields[] {
  const configs = listOf(value.reviewConfigs ?? value.review_configs).map(recordOf)
  return listOf(value.actionRequests ?? value.action_requests).map((request, index) => {
    const { name, args, description } = recordOf(request)
    const config = [configs[index], ...configs].find(
      (one) => (one?.actionName ?? one?.action_name) === name,
    )
    const allowed = listOf(config?.allowedDecisions ?? config?.allowed_decisions)
    const argsSchema = config?.argsSchema ?? config?.args_schema
    return { name, args, description, allowed, argsSchema }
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
  return { allowed, argsSchema: field(edit, 'args') }
}

function perCallAction(value: Fields, schema: unknown): Fields {
  const { name, args, description, tool_call_id } = value
  return { name, args, description, toolCallId: firstText(tool_call_id), ...readSchema(schema) }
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
    if (!isText(id) || !isRecord(value)) return []
    const batched = value.type !== 'tool_approval'
    const actions = batched ? batchedActions(value) : [perCallAction(value, response_schema)]
    if (actions.length === 0 || !actions.every(isAction)) return []
    return { id, key: stableJson([id, value]), batched, actions }
  })
}

/** A description without the middleware's default text, which repeats what the card shows. */
export function ownDescription({ name, description }: Action): string | undefined {
  const [own] = firstText(description)?.split(`\n\nTool: ${name}\nArgs: `) ?? []
  return own === 'Tool execution requires approval' ? undefined : own
}
