// Tools that OpenAI defines and the host runs. Its API wants each result in that tool's own shape,
// and the provider gives a refusal or an error the shape of a function's.
import type { JSONValue, ModelMessage, ToolCallPart, ToolResultPart, ToolSet } from 'ai'
import { isRecord } from '../../core/values.ts'
import { own } from './host-policy.ts'
import type { History } from './read-history.ts'
import type { Turn } from './ticket.ts'

const BLANK_SCREEN =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII='

/** The output of a call that has none, by the id of its tool. Those that are no function hold no text. */
const FAILURES: Record<string, ((text: string) => JSONValue) | Record<string, JSONValue>> = {
  'openai.shell': (stderr) => ({
    output: [{ stdout: '', stderr, outcome: { type: 'exit', exitCode: 1 } }],
  }),
  'openai.local_shell': (output) => ({ output }),
  'openai.apply_patch': (output) => ({ status: 'failed', output }),
  'openai.computer': { output: { type: 'computer_screenshot', imageUrl: BLANK_SCREEN } },
  'openai.tool_search': { tools: [] },
}

function providerIdOf(tools: ToolSet, toolName: string): string {
  const tool = own(tools, toolName)
  return tool?.type === 'provider' ? tool.id : ''
}

function failureIn({ output }: ToolResultPart): string | undefined {
  if (output.type === 'execution-denied') return output.reason ?? 'The call was denied.'
  if (output.type === 'error-json') return JSON.stringify(output.value)
  return output.type === 'error-text' ? output.value : undefined
}

function someOption(
  options: object | undefined,
  holds: (fields: Record<string, unknown>) => unknown,
): boolean {
  return Object.values(options ?? {})
    .filter(isRecord)
    .some(holds)
}

function editedCalls({ tickets }: Turn, { calls, learned }: History): string[] {
  const earlier = calls.filter(({ record, approvalId = '' }) => {
    const outcome = learned.get(approvalId)?.outcome ?? record?.outcome
    return outcome?.editedArgs !== undefined
  })
  const resumed = tickets.filter(({ state }) => state.editedArgs !== undefined)
  return [
    ...earlier.map(({ part }) => part.toolCallId),
    ...resumed.map(({ call }) => call.toolCallId),
  ]
}

/** With the id of the item that OpenAI has stored, the provider would send that in place of the call. */
function withoutItemId(part: ToolCallPart): ToolCallPart {
  const entries = Object.entries(part.providerOptions ?? {}).map(
    ([provider, { itemId: _id, ...rest }]) => [provider, rest] as const,
  )
  return { ...part, providerOptions: Object.fromEntries(entries) }
}

/** A step's messages, in which a provider's own tools get their refusals and edits across. */
export function forProvider(
  turn: Turn,
  history: History,
  messages: ModelMessage[],
  providerOptions: object | undefined,
): ModelMessage[] {
  const { tools } = turn
  if (!Object.values(tools).some(({ type }) => type === 'provider')) return messages
  // There OpenAI keeps the history, and a call that is sent whole would be in it twice.
  const isChained = someOption(providerOptions, (one) => one.conversation ?? one.previousResponseId)
  const edited = isChained ? [] : editedCalls(turn, history)
  /** The provider throws on a denial of a call that a hosted program made. */
  const byProgram = new Set<string>()
  const notes: ModelMessage[] = []

  function restateCall(part: ToolCallPart): ToolCallPart {
    const { toolCallId, toolName } = part
    if (
      someOption(
        part.providerOptions,
        ({ caller }) => isRecord(caller) && caller.type === 'program',
      )
    )
      byProgram.add(toolCallId)
    const isEdited =
      edited.includes(toolCallId) && providerIdOf(tools, toolName).startsWith('openai.')
    return isEdited ? withoutItemId(part) : part
  }

  function restateResult(part: ToolResultPart): ToolResultPart {
    const text = failureIn(part)
    if (text === undefined) return part
    const failure = FAILURES[providerIdOf(tools, part.toolName)]
    if (!failure) {
      const output = { type: 'error-text', value: text } as const
      return byProgram.has(part.toolCallId) ? { ...part, output } : part
    }
    if (typeof failure === 'function')
      return { ...part, output: { type: 'json', value: failure(text) } }
    const content = `The output of call ${part.toolCallId} is only a placeholder. It ended with: ${JSON.stringify(text)}`
    notes.push({ role: 'user', content })
    return { ...part, output: { type: 'json', value: failure } }
  }

  return messages.flatMap((message, at) => {
    if (!Array.isArray(message.content)) return message
    const content = message.content.map((part) => {
      if (part.type === 'tool-call') return restateCall(part)
      return part.type === 'tool-result' && message.role === 'tool' ? restateResult(part) : part
    })
    const endsStep = messages[at + 1]?.role !== 'tool'
    // The SDK knows a steering message by its identity.
    const isSame = content.every((part, index) => part === message.content[index])
    return [
      isSame ? message : ({ ...message, content } as ModelMessage),
      ...(endsStep ? notes.splice(0) : []),
    ]
  })
}
