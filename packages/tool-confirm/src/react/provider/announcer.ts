import { callKey } from '../../core/approval/keys.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { ApprovalRef } from '../../core/types.ts'
import { watchWaiting } from '../internal/watch-waiting.ts'
import type { Translate } from '../labels/labels.ts'
import { spokenCall } from '../text/call-text.ts'

/** Calls that arrive within this time are announced together. */
const GATHER_MS = 150

/** The region is in the page even without the stylesheet, so it hides itself. */
const UNSEEN =
  'position:absolute;width:1px;height:1px;margin:-1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap'

/** Tells screen readers about each call that starts to wait, until the returned function is called. */
export function announceArrivals(store: ConfirmationStore, t: Translate): () => void {
  const region = document.createElement('div')
  region.className = 'tc-live'
  region.style.cssText = UNSEEN
  region.setAttribute('aria-live', 'polite')
  document.body.append(region)

  const waiting = new Map<string, ApprovalRef>()
  let arrived: ApprovalRef[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  let namedKey: string | undefined

  function speak(): void {
    const calls = arrived.map(store.get).filter((call) => call?.status === 'pending')
    arrived = []
    timer = undefined
    const [first] = calls
    if (!first) return
    namedKey = callKey(first)
    const heading = calls.length > 1 ? t('waiting', calls.length) : t('pending')
    region.textContent = `${heading}: ${spokenCall(first, t).name}`
  }

  const stop = watchWaiting(store, waiting, (key, ref) => {
    if (waiting.has(key)) {
      arrived.push(ref)
      timer ??= setTimeout(speak, GATHER_MS)
    } else if (key === namedKey) region.textContent = ''
  })

  return () => {
    stop()
    clearTimeout(timer)
    region.remove()
  }
}
