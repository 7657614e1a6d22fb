import type { UseChatHelpers } from '@ai-sdk/react'
import type { ChatRequestOptions, UIMessage } from 'ai'
import type { GateEndpoint } from '../../../client/endpoint.ts'
import type { Word } from '../../../protocol/ai-sdk-note.ts'
import { noteOn, type Part, toolNameOf } from '../../../protocol/ai-sdk-part.ts'
import type { ConfirmationRun, ConfirmationStore } from '../../../core/store/store-api.ts'
import type { Mirror } from './mirror.ts'

/** What `useChat` returns, as of one render. */
export type Chat = UseChatHelpers<UIMessage>

/** The options that `useChatApprovals` and `useThreadApprovals` share. */
export interface ChatSettings extends Partial<GateEndpoint> {
  /** Tools that the page runs. Their Allow is sent once the page has called `addToolOutput`. */
  pageTools?: readonly string[]
}

/** What the pieces of one chat's bridge share. */
export interface Link {
  store: ConfirmationStore
  mirror: Mirror
  /** The chat as last rendered. */
  chat: Chat
  settings: ChatSettings
  /** The request options of the turn, which its resumes repeat. */
  options?: ChatRequestOptions
  /** A reply has been asked for since the chat was last idle. */
  live?: boolean
  /** The id of the message whose resume is under way. */
  resuming?: string
  /** Settles when that resume has ended. */
  resumed?: Promise<unknown>
  /** Another chat has taken this one's place, or its component has gone. */
  isReleased?: boolean
  /** What the gate has said through `confirmUrl`. */
  words: Map<string, Word>
  /** Calls that have ended without a resume, which the turn needs in order to go on. */
  owed: Set<string>
  /** The last call of the step that each run waits on. */
  followed: WeakMap<ConfirmationRun, string | undefined>
  /** How many waits in a row have expired. */
  expiries: number
}

/** Whether a request is under way. */
export function isBusy({ resuming, chat }: Link): boolean {
  return resuming !== undefined || chat.status === 'submitted' || chat.status === 'streaming'
}

/** Changes the chat's messages, and gives the result. The rendered ones may lag behind. */
export function edit(link: Link, change: (messages: UIMessage[]) => UIMessage[]): UIMessage[] {
  // On older SDKs, `setMessages` writes to whichever chat is current.
  if (link.isReleased) return []
  let result: UIMessage[] = []
  link.chat.setMessages((messages) => {
    result = change(messages)
    return result
  })
  return result
}

/** The chat's messages as they are now. */
export function currentMessages(link: Link): UIMessage[] {
  return edit(link, (messages) => messages)
}

/** Whether the page runs this call's tool. */
export function runsOnPage({ settings }: Link, part: Part): boolean {
  return settings.pageTools?.includes(toolNameOf(part)) || noteOn(part)?.runsOnPage === true
}
