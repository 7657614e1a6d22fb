// A page with `confirmUrl` names each turn in the user's message, so that Stop can reach the turn
// before its reply has named it. Nothing else of a request gets through a route to `withGate`.
import { convertFileListToFileUIParts, generateId, type UIMessage } from 'ai'
import { TAG } from '../../protocol/call-record/codec.ts'
import { runsIn } from '../../protocol/call-record/history.ts'
import { placeOf, turnNamedIn } from '../../protocol/call-record/turn.ts'
import type { Chat } from './effects.ts'

type Sent = NonNullable<Parameters<Chat['sendMessage']>[0]>
type Parts = UIMessage['parts']

function isReply({ role }: UIMessage): boolean {
  return role === 'assistant'
}

function isNamed(message: UIMessage | undefined): boolean {
  return message?.role === 'user' && turnNamedIn(message.parts) !== undefined
}

/** The parts of a user's message with a new name. `earlier` are those of the message that it replaces. */
function named(parts: Parts, before: UIMessage[], chatId: string, earlier?: Parts): Parts {
  const sessions = before
    .filter(isReply)
    .flatMap(runsIn)
    .map(({ session }) => session)
  const tag = {
    session: sessions.findLast((session) => session.includes(chatId)) ?? chatId,
    scope: placeOf([...before, { role: 'user', parts }]) + generateId(),
    // The earlier name may be from a device whose clock is ahead.
    askedAt: Math.max(Date.now(), (turnNamedIn(earlier)?.askedAt ?? 0) + 1),
  }
  const first = parts.find((part) => part.type === 'text' || part.type === 'file')
  if (!first) return parts
  return parts.with(parts.indexOf(first), {
    ...first,
    providerMetadata: { ...first.providerMetadata, [TAG]: tag },
  })
}

/** A message whose files have been read, as the SDK would read them. */
export async function withFilesRead(message: Sent & { files?: FileList }): Promise<Sent> {
  return { ...message, files: await convertFileListToFileUIParts(message.files) } as Sent
}

/** A message for `sendMessage`, with a name for its turn. */
export function namedMessage(message: Sent, history: UIMessage[], chatId: string): Sent {
  if ('role' in message && message.role && message.role !== 'user') return message
  const { text, files = [], ...rest } = message as { text?: string; files?: Parts }
  const parts = message.parts ?? [
    ...files,
    ...(text == null ? [] : [{ type: 'text', text } as const]),
  ]
  const at = history.findIndex(({ id }) => id === message.messageId)
  const before = at < 0 ? history : history.slice(0, at)
  return { ...rest, parts: named(parts, before, chatId, history[at]?.parts) }
}

/** A history with a new name on the user's message at this index, if that is one. */
export function renamedAt(history: UIMessage[], at: number, chatId: string): UIMessage[] {
  const message = history[at]
  if (message?.role !== 'user') return history
  const parts = named(message.parts, history.slice(0, at), chatId, message.parts)
  return history.with(at, { ...message, parts })
}

/** A history as a plain `useChat` would hold it. */
export function withoutNames(history: UIMessage[]): UIMessage[] {
  function unnamed(part: Parts[0]): Parts[0] {
    if (part.type !== 'text' && part.type !== 'file') return part
    const { providerMetadata: { [TAG]: _name, ...others } = {}, ...rest } = part
    return Object.keys(others).length > 0 ? { ...rest, providerMetadata: others } : rest
  }
  return history.map((one) => (isNamed(one) ? { ...one, parts: one.parts.map(unnamed) } : one))
}

/**
 * Whether a request may have failed over its name, as on a route that admits no unknown key. It is
 * `refused` if the route certainly started nothing. Older SDKs hide the status.
 */
export function failureOverName(
  history: UIMessage[],
  { statusCode, name, message }: Error & { statusCode?: number },
): 'refused' | 'possible' | undefined {
  const hasGotThrough = history.some((one, at) => isNamed(history[at - 1]) && isReply(one))
  if (hasGotThrough || !isNamed(history.at(-1))) return undefined
  if (statusCode === 400 || statusCode === 422) return 'refused'
  if (statusCode ? statusCode !== 500 : name !== 'Error') return undefined
  return /unrecognized.*providerMetadata/is.test(message) ? 'refused' : 'possible'
}

/** The user's last message, while nothing of its reply has named a run. */
export function unansweredIn(history: UIMessage[]): UIMessage | undefined {
  const at = history.findLastIndex((message) => !isReply(message))
  return history.slice(at + 1).flatMap(runsIn).length === 0 ? history[at] : undefined
}
