// Tools that OpenAI defines and the host runs. Its API wants each result in that tool's own shape,
// and the provider gives a refusal or an error the shape of a function's.
import type { JSONValue, ModelMessage, ToolCallPart, ToolResultPart } from 'ai'
import { isRecord } from '../../core/values.ts'
import { mapContent } from './map-content.ts'
import { own, type Turn } from './turn.ts'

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

function failureIn({ output }: ToolResultPart): string | undefined {
  if (output.type === 'execution-denied') return output.reason ?? 'The call was denied.'
  if (output.type === 'error-json') return JSON.stringify(output.value)
  return output.type === 'error-text' ? output.value : undefined
}

/** The value of one provider option, whatever the provider is named. */
function optionIn(options: object | undefined, name: string): unknown {
  return Object.values(options ?? {}).find((fields) => fields?.[name])?.[name]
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
  messages: ModelMessage[],
  settings?: object,
): ModelMessage[] {
  const { tools, history } = turn
  if (!Object.values(tools).some(({ type }) => type === 'provider')) return messages
  // There OpenAI keeps the history, and a call that is sent whole would be in it twice.
  const isChained = optionIn(settings, 'conversation') ?? optionIn(settings, 'previousResponseId')
  const edited = history.calls.flatMap(({ part, truth, record, approvalId = '' }) => {
    const endings = [truth, history.learned.get(approvalId)?.outcome, record?.outcome]
    return !isChained && endings.some((one) => one?.editedArgs !== undefined) ? part.toolCallId : []
  })
  /** The provider throws on a denial of a call that a hosted program made. */
  const byProgram = new Set<string>()
  const notes: ModelMessage[] = []

  function providerIdOf({ toolName }: ToolCallPart | ToolResultPart): string {
    const tool = own(tools, toolName)
    return tool?.type === 'provider' ? tool.id : ''
  }

  function restateCall(part: ToolCallPart): ToolCallPart {
    const caller = optionIn(part.providerOptions, 'caller')
    if (isRecord(caller) && caller.type === 'program') byProgram.add(part.toolCallId)
    const isEdited = edited.includes(part.toolCallId) && providerIdOf(part).startsWith('openai.')
    return isEdited ? withoutItemId(part) : part
  }

  function restateResult(part: ToolResultPart): ToolResultPart {
    const text = failureIn(part)
    if (text === undefined) return part
    const failure = FAILURES[providerIdOf(part)]
    if (!failure) {
      const output = { type: 'error-text', value: text } as const
      return byProgram.has(part.toolCallId) ? { ...part, output } : part
    }
    if (typeof failure === 'function') {
      return { ...part, output: { type: 'json', value: failure(text) } }
    }
    const content = `The output of call ${part.toolCallId} is only a placeholder. It ended with: ${JSON.stringify(text)}`
    notes.push({ role: 'user', content })
    return { ...part, output: { type: 'json', value: failure } }
  }

  return messages.flatMap((message, at) => {
    const restated = mapContent(message, (part) => {
      if (part.type === 'tool-call') return restateCall(part)
      return part.type === 'tool-result' && message.role === 'tool' ? restateResult(part) : part
    })
    return messages[at + 1]?.role === 'tool' ? restated : [restated, ...notes.splice(0)]
  })
}
