import type { UseChatHelpers } from '@ai-sdk/react'
import type { UIMessage } from 'ai'
import { useRouter } from 'next/navigation'
import { useEffect, useEffectEvent } from 'react'

const countParts = (messages: UIMessage[]): number => messages.flatMap(({ parts }) => parts).length

/** Keeps a chat up with the server's history, to which other tabs, devices and jobs add. */
export function useStoredChat(chat: UseChatHelpers<UIMessage>): void {
  const { id, status } = chat
  const router = useRouter()
  const isAtRest = status === 'ready' || status === 'error'
  // A job writes its reply whenever finance answers, and no event says so.
  const polls = chat.messages.some(({ parts }) => parts.some(({ type }) => type === 'tool-refund'))
  const show = useEffectEvent((stored: UIMessage[]) => {
    // Otherwise this tab may know more, such as a message that it could not send.
    if (countParts(stored) <= countParts(chat.messages)) return
    chat.setMessages(stored)
    chat.clearError()
    router.refresh()
  })

  useEffect(() => {
    if (!isAtRest) return undefined
    const ended = new AbortController()
    const { signal } = ended
    function read(): void {
      fetch(`/api/chat?${new URLSearchParams({ id })}`, { cache: 'no-store', signal })
        .then(async (response) => response.ok && show(await response.json()))
        // A read that fails changes nothing, and the next event tries again.
        .catch(() => {})
    }
    for (const event of ['focus', 'online', 'pageshow']) addEventListener(event, read, { signal })
    const tabs = new BroadcastChannel(`chat ${id}`)
    tabs.addEventListener('message', read)
    tabs.postMessage('This tab has come to rest, so the server may have a new reply.')
    const timer = polls ? setInterval(read, 2000) : undefined
    read()
    return () => {
      clearInterval(timer)
      ended.abort()
      tabs.close()
    }
  }, [id, isAtRest, polls])
}
