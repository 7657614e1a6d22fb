import { isRecord } from '../../core/values.ts'
import { firstText, lines, listOf, recordOf } from '../shared/fields.ts'
import type { AcpToolCall } from './protocol.ts'

type Call = Partial<AcpToolCall>

/** A change to one file. `oldText` is null where the agent does not say what the file holds. */
interface Diff {
  path: unknown
  oldText: string | null
  newText: string
}

/** What a card draws of a call. */
export interface CallInput {
  args: unknown
  /** The built-in card that fits, for an agent that does not name its tool. */
  card?: 'terminal' | 'edit_file'
  /** The agent's words about the call, where `args` leaves them out. */
  note?: string
}

function isEmpty(rawInput: unknown): boolean {
  return isRecord(rawInput) ? Object.keys(rawInput).length === 0 : rawInput == null
}

function diffsIn(blocks: Record<string, unknown>[]): Diff[] {
  return blocks.flatMap(({ path, oldText, newText }) =>
    typeof newText === 'string'
      ? { path, oldText: typeof oldText === 'string' ? oldText : null, newText }
      : [],
  )
}

function textsIn(blocks: Record<string, unknown>[]): string[] {
  return blocks.flatMap(({ content }) => firstText(recordOf(content).text) ?? [])
}

/** The input, and whatever the diffs tell that it does not. No field of the input is replaced. */
function withDiffs(rawInput: unknown, diffs: Diff[]): unknown {
  const [diff, ...others] = diffs
  if (!diff) return rawInput
  if (!isRecord(rawInput)) return { rawInput, changes: diffs }
  const values = Object.values(rawInput)
  const isSameChange = !others.length && values.includes(diff.path) && values.includes(diff.newText)
  if (isSameChange && (diff.oldText === null || values.includes(diff.oldText))) return rawInput
  const isWrite = isSameChange && rawInput.content === diff.newText && !('oldText' in rawInput)
  if (isWrite) return { ...rawInput, oldText: diff.oldText }
  return 'changes' in rawInput ? { rawInput, changes: diffs } : { ...rawInput, changes: diffs }
}

/** A call that has no `rawInput` is shown by its command, its changes or the files that it names. */
function withoutRawInput(call: Call, blocks: Record<string, unknown>[]): CallInput {
  const { name, kind, title, content, locations } = call
  const diffs = diffsIn(blocks)
  const texts = textsIn(blocks)
  if (diffs.length + texts.length < blocks.length) return { args: { content } }
  const note = lines(...texts)
  if (diffs.length > 0) {
    const args = diffs.length === 1 ? diffs[0] : { changes: diffs }
    return { args, note, card: kind === 'edit' ? 'edit_file' : undefined }
  }
  // Gemini CLI sends a command as the title, and nowhere else.
  if (kind === 'execute' && title && !name) {
    return { args: { command: title }, note, card: 'terminal' }
  }
  if (blocks.length > 0) return { args: { content } }
  return { args: listOf(locations).length > 0 ? { locations } : call.rawInput }
}

/** Reads what a call will do from wherever its agent puts it. */
export function readCallInput(call: Call): CallInput {
  const blocks = listOf(call.content).map(recordOf)
  if (isEmpty(call.rawInput)) return withoutRawInput(call, blocks)
  const isCommand = call.kind === 'execute' && 'command' in recordOf(call.rawInput)
  return {
    args: withDiffs(call.rawInput, diffsIn(blocks)),
    card: isCommand ? 'terminal' : undefined,
  }
}
