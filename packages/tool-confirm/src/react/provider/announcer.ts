import { callKey } from '../../core/approval/keys.ts'
import type { ApprovalRef } from '../../core/types.ts'
import { outerOf } from '../internal/dom.ts'
import { watchWaiting } from '../internal/watch-waiting.ts'
import { spokenCall } from '../text/call-text.ts'
import { waitingText } from '../text/status-text.ts'
import type { Kit } from './context.ts'

/** Calls that arrive within this time are announced together. */
const GATHER_MS = 150

/** The region is in the page even without the stylesheet, so it hides itself. */
const UNSEEN =
  'position:absolute;width:1px;height:1px;margin:-1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap'

/** Where a region is heard: in the card's own window, and inside a modal, as the rest is inert. */
function homeFor(card: Element | undefined): Element {
  for (let outer = card; outer; outer = outerOf(outer)) {
    if (outer.matches('dialog[open], [aria-modal="true"]')) return outer
  }
  return (card?.ownerDocument ?? document).body
}

/** Tells screen readers about each call that starts to wait, until the returned function is called. */
export function announceArrivals({
  store,
  registry,
  t,
}: Pick<Kit, 'store' | 'registry' | 't'>): () => void {
  const region = document.createElement('div')
  region.className = 'tc-live'
  region.style.cssText = UNSEEN
  region.setAttribute('aria-live', 'polite')
  region.setAttribute('translate', 'no')
  document.body.append(region)

  const waiting = new Map<string, ApprovalRef>()
  let arrived: ApprovalRef[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  let namedKey: string | undefined

  function speak(): void {
    const calls = arrived
      .map(store.get)
      .filter((call) => call?.status === 'pending' && !store.chats.isAway(call.session))
    const [first] = calls
    const [claim] = first ? registry.claims.get(callKey(first)) : []
    const home = homeFor(claim?.element)
    if (first && region.parentNode !== home) {
      // A region that arrives together with its text is not read out.
      region.textContent = ''
      home.append(region)
      timer = setTimeout(speak, GATHER_MS)
      return
    }
    arrived = []
    timer = undefined
    if (!first) return
    namedKey = callKey(first)
    const label = calls.length > 1 ? t('waiting', calls.length) : waitingText(first, t)
    region.textContent = t('named', { label, name: spokenCall(first, t).name })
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
