import type { ChatStatus, UIMessage } from 'ai'
import { useEffect, useEffectEvent } from 'react'

interface Chat {
  messages: UIMessage[]
  status: ChatStatus
  setMessages: (messages: UIMessage[]) => void
  clearError: () => void
}

const countParts = (messages: UIMessage[]): number => messages.flatMap(({ parts }) => parts).length

/** The history that the server keeps. After Back, a cached one would hide a waiting call. */
export async function loadChat(id: string, signal?: AbortSignal): Promise<UIMessage[]> {
  const url = `/api/chat?${new URLSearchParams({ id })}`
  const response = await fetch(url, { cache: 'no-store', signal })
  if (!response.ok) throw new Error(`The chat could not be loaded: HTTP ${response.status}`)
  return response.json()
}

/** Keeps a chat up with the server's history, to which other tabs and devices add. */
export function useStoredChat(id: string, chat: Chat | undefined): void {
  const isAtRest = chat?.status === 'ready' || chat?.status === 'error'
  const show = useEffectEvent((stored: UIMessage[]) => {
    // Otherwise this tab may know more, such as a message that it could not send.
    if (!chat || countParts(stored) <= countParts(chat.messages)) return
    chat.setMessages(stored)
    chat.clearError()
  })

  useEffect(() => {
    if (!isAtRest) return undefined
    const ended = new AbortController()
    const { signal } = ended
    // A read that fails changes nothing, and the next event tries again.
    const read = (): void => void loadChat(id, signal).then(show, () => {})
    for (const event of ['focus', 'online', 'pageshow']) addEventListener(event, read, { signal })
    const tabs = new BroadcastChannel(`chat ${id}`)
    tabs.addEventListener('message', read)
    tabs.postMessage('This tab has come to rest, so the server may have a new reply.')
    read()
    return () => {
      ended.abort()
      tabs.close()
    }
  }, [id, isAtRest])
}
