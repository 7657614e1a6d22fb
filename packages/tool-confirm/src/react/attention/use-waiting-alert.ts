'use client'
import { useEffect } from 'react'
import type { ApprovalRef } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
import { watchWaiting } from '../internal/watch-waiting.ts'
import { needsApprover } from '../text/status-text.ts'
import { countInTitle } from './tab-title.ts'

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
    let sent: Notification | undefined

    function update(): void {
      countInTitle(waiting, { count: waiting.size, t })
      const [first] = waiting.values()
      if (!first) {
        sent?.close()
        sent = undefined
      } else if (notifications && document.hidden) {
        // Only the tool's name: a notification can show on a locked screen.
        sent ??= notify(t('pending'), store.get(first)?.toolName)
      }
    }

    document.addEventListener('visibilitychange', update)
    const stop = watchWaiting(store, waiting, update, (call) => !needsApprover(call))
    return () => {
      stop()
      document.removeEventListener('visibilitychange', update)
      waiting.clear()
      update()
    }
  }, [store, t, readOnly, notifications])
}
