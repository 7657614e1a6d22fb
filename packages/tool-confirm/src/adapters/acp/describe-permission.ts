import type { Declaration, ToolCall } from '../../core/types.ts'
import { isText, stableJson } from '../../core/values.ts'
import type { ShownCall } from '../shared/ask-and-reply.ts'
import { type Fields, fieldsBut, firstText, givenIn, lines, recordOf } from '../shared/fields.ts'
import { type CallInput, readCallInput } from './call-input.ts'
import type { AcpPermissionRequest, AcpToolCall } from './protocol.ts'
import { isToolCall, type KnownCall } from './tool-calls.ts'

/** The call that a request names. Only a version 2 request, which has a title, may name none. */
export function namedCall(request: AcpPermissionRequest): AcpToolCall | undefined {
  const { toolCall, toolCallId } = recordOf(request.subject)
  const named = [request.toolCall, toolCall, { toolCallId }].find(isToolCall)
  if (named || isText(request.title)) return named
  throw new TypeError('A permission request needs a toolCall with a toolCallId, or a title.')
}

const READS = { readOnlyHint: true }
const WRITES = { readOnlyHint: false }

const HINTS = new Map<unknown, Declaration['annotations']>([
  ['read', READS],
  ['search', READS],
  ['think', READS],
  ['fetch', { openWorldHint: true }],
  ['edit', WRITES],
  ['move', WRITES],
  ['execute', WRITES],
  ['delete', { ...WRITES, destructiveHint: true }],
])

/** A heading is cut short, so any other title is shown whole, as a note. */
const HEADING = /^.{1,80}$/

function inputOf(subject: Fields | undefined, call: Partial<AcpToolCall>): CallInput {
  if (!subject || subject.type === 'tool_call') return readCallInput(call)
  if (subject.type !== 'command') return readCallInput(call, subject)
  const command = fieldsBut(subject, /^(type|toolCallId|terminalId|_meta)$/)
  return readCallInput({ ...call, kind: 'execute' }, command)
}

/** What the card shows: the request, over all that the agent has said about its call. */
export function describePermission(
  request: Partial<AcpPermissionRequest>,
  known?: Partial<KnownCall>,
): ShownCall {
  const { toolCall, title, description, subject } = request
  const call: Partial<AcpToolCall> = (toolCall ? known?.v1 : known?.v2) ?? {}
  const { args, card, note, facts } = inputOf(subject ?? undefined, call)
  const toolName = firstText(call.name, card, call.title, call.kind) ?? ''
  const isTitleShown = call.title === toolName || call.title === recordOf(args).command
  const callTitle = isTitleShown ? undefined : firstText(call.title)
  const heading = callTitle?.match(HEADING)?.[0]
  return {
    toolName,
    args,
    facts,
    declaration: { title: heading, annotations: HINTS.get(call.kind) },
    toolCallId: call.toolCallId,
    occurrence: known?.occurrence,
    message: lines(title, heading ? undefined : callTitle, description, note),
  }
}

/** The name and arguments that an approval would have, for the card of a call that never asks. */
export function shownCall(toolCall: AcpToolCall): Pick<ToolCall, 'toolName' | 'args'> {
  const v1 = { ...givenIn(toolCall), toolCallId: toolCall.toolCallId }
  const { toolName, args } = describePermission({ toolCall }, { v1 })
  return { toolName, args }
}

/** A waiting card's facts, with whatever the agent has said since it asked. */
export function newsSince(shown: ShownCall, now: ShownCall): ShownCall['facts'] {
  const changed = (value: unknown, before: unknown): unknown =>
    stableJson([value]) === stableJson([before]) ? undefined : value
  const seen = shown.message?.split('\n') ?? []
  const newLines = now.message?.split('\n').filter((line) => !seen.includes(line))
  const update = fieldsBut({
    name: changed(now.toolName, shown.toolName),
    title: changed(now.declaration?.title, shown.declaration?.title),
    input: changed(now.args, shown.args),
    text: newLines?.join('\n') || undefined,
  })
  return fieldsBut({ ...now.facts, update })
}
