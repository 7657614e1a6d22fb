'use client'
import { useEffect } from 'react'
import type { ApprovalRef } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
import { watchWaiting } from '../internal/watch-waiting.ts'
import { needsApprover } from '../text/status-text.ts'

function notify(title: string, body: string | undefined): Notification | undefined {
  try {
    if (Notification.permission !== 'granted') return undefined
    const notification = new Notification(title, { body, tag: 'tool-confirm' })
    notification.addEventListener('click', () => window.focus())
    return notification
  } catch {
    // Some mobile browsers lack the API, or keep it for service workers. The title still counts.
    return undefined
  }
}

/**
 * Puts the number of waiting calls in the tab's title, and sends one notification while the tab is
 * in the background. Asking for the permission to notify is left to the host.
 */
export function useWaitingAlert({ notifications = true }: { notifications?: boolean } = {}): void {
  const { store, t, readOnly } = useKit()
  useEffect(() => {
    if (readOnly) return undefined
    const waiting = new Map<string, ApprovalRef>()
    let prefix = ''
    let written: string | undefined
    let sent: Notification | undefined

    function retitle(): void {
      const { title } = document
      const bare = title.startsWith(prefix.trim()) ? title.slice(prefix.length) : title
      prefix = waiting.size > 0 ? t('titlePrefix', waiting.size) : ''
      if (title !== prefix + bare) document.title = prefix + bare
      written = document.title
    }

    function update(): void {
      retitle()
      const [first] = waiting.values()
      if (!first) {
        sent?.close()
        sent = undefined
      } else if (notifications && document.hidden) {
        // Only the tool's name: a notification can show on a locked screen.
        sent ??= notify(t('pending'), store.get(first)?.toolName)
      }
    }

    // A router may set the title while calls wait.
    const observer = new MutationObserver(() => document.title !== written && retitle())
    observer.observe(document.head, { subtree: true, childList: true, characterData: true })
    document.addEventListener('visibilitychange', update)
    const stop = watchWaiting(store, waiting, update, (call) => !needsApprover(call))
    return () => {
      stop()
      observer.disconnect()
      document.removeEventListener('visibilitychange', update)
      waiting.clear()
      update()
    }
  }, [store, t, readOnly, notifications])
}
