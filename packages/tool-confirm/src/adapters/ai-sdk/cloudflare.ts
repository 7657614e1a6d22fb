'use client'
import type { UIMessage } from 'ai'
import { useEffect, useState } from 'react'
import { toolParts } from '../../protocol/call-record/history.ts'
import type { Chat } from './effects.ts'

const UNCHANGED = new Error('The messages are unchanged.')

/**
 * Fits the chat of Cloudflare's `useAgentChat` to the bridge, and leaves any other as it is. Its
 * server answers a plain resume with a new message, and would then hold the call twice.
 */
export function useCloudflareChat(chat: Chat & { isToolContinuation?: boolean }): Chat {
  const { isToolContinuation } = chat
  const [resume, setResume] = useState<{ end: () => void }>()
  useEffect(() => {
    if (!isToolContinuation) resume?.end()
  }, [resume, isToolContinuation])
  if (isToolContinuation === undefined) return chat

  /** Its `setMessages` overwrites the server's history, which a mere look at the page's must not. */
  function setMessages(change: (messages: UIMessage[]) => UIMessage[]): void {
    try {
      chat.setMessages((before) => {
        const after = change(before)
        const isSame =
          after.length === before.length && after.every((one, at) => one === before[at])
        if (isSame) throw UNCHANGED
        return after
      })
    } catch (error) {
      if (error !== UNCHANGED) throw error
    }
  }

  const sendMessage: Chat['sendMessage'] = (message, options) => {
    let last: UIMessage | undefined
    setMessages((all) => ((last = all.at(-1)), all))
    const answered = toolParts(last).filter(({ state }) => state === 'approval-responded')
    if (message || answered.length === 0) return chat.sendMessage(message, options)
    for (const { approval } of answered) {
      void chat.addToolApprovalResponse({ id: approval!.id, approved: approval!.approved! })
    }
    return new Promise((end) => setResume({ end }))
  }

  return { ...chat, setMessages, sendMessage } as Chat
}
