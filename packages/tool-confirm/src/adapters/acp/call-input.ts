import { isRecord, isText } from '../../core/values.ts'
import { type Fields, fieldsBut, lines, listOf, recordOf } from '../shared/fields.ts'
import { type Content, type Diff, readContent } from './content.ts'
import type { AcpToolCall } from './protocol.ts'

/** What a card draws of a call. */
export interface CallInput {
  args: unknown
  /** The built-in card that fits, for an agent that does not name its tool. */
  card?: 'terminal' | 'edit_file'
  /** The agent's words about the call, where `args` leaves them out. */
  note?: string
  /** Whatever else it says of the call. */
  facts?: Fields
}

function isEmpty(rawInput: unknown): boolean {
  return isRecord(rawInput) ? Object.keys(rawInput).length === 0 : rawInput == null
}

/** Whether a text is one of the values in some arguments, at any depth. */
function isShownIn(args: unknown, text: unknown): boolean {
  return isText(text) && (JSON.stringify(args) ?? '').includes(JSON.stringify(text))
}

/** An input that already holds a change, with its old text added to a whole-file write. */
function holding(rawInput: Fields, { path, oldText, newText }: Diff): Fields | undefined {
  const values = Object.values(rawInput)
  if (!values.includes(path) || !values.includes(newText)) return undefined
  if (oldText === null || values.includes(oldText)) return rawInput
  const isWrite = rawInput.content === newText && !('oldText' in rawInput)
  return isWrite ? { ...rawInput, oldText } : undefined
}

/** The input, and whatever the diffs tell that it does not. */
function withDiffs(rawInput: unknown, { diffs, changes, patch }: Content): unknown {
  const all = [...diffs, ...changes]
  if (all.length === 0) return rawInput
  const only = all.length === 1 ? diffs[0] : undefined
  const told = { changes: all, ...(patch && { patch }) }
  if (isEmpty(rawInput)) return only ?? told
  // None of the input's own fields is replaced.
  const fits = isRecord(rawInput) && !Object.keys(told).some((name) => name in rawInput)
  const beside = fits ? { ...rawInput, ...told } : { rawInput, ...told }
  return (only && holding(recordOf(rawInput), only)) ?? beside
}

/** Reads what a call will do from wherever its agent puts it. `rawInput` stands in for its own. */
export function readCallInput(
  call: Partial<AcpToolCall>,
  rawInput: unknown = call.rawInput,
): CallInput {
  const { name, kind, title } = call
  const content = readContent(call.content)
  let args = withDiffs(rawInput, content)
  const isEdit = kind === 'edit' && isEmpty(rawInput) && !isEmpty(args)
  // Gemini CLI sends a command as the title, and nowhere else.
  if (isEmpty(args) && kind === 'execute' && title && !name) args = { command: title }
  const isCommand = kind === 'execute' && 'command' in recordOf(args)

  const locations = listOf(call.locations).filter((one) => !isShownIn(args, recordOf(one).path))
  const more = fieldsBut({
    content: content.others.length > 0 ? content.others : undefined,
    locations: locations.length > 0 ? locations : undefined,
  })
  return {
    ...(isEmpty(args) ? { args: more ?? args } : { args, facts: more }),
    card: isCommand ? 'terminal' : isEdit ? 'edit_file' : undefined,
    note: lines(...content.texts.filter((text) => !isShownIn(args, text))),
  }
}
