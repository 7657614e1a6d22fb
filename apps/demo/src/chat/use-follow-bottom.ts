'use client'
import { type RefObject, useEffect, useRef } from 'react'

const NEAR_PX = 48
const ABOVE_CARD_PX = 8
/** Room for the counter that sticks to the bottom. */
const BELOW_BUTTONS_PX = 64

/** The end of the content, or less where that would push the first waiting call out of view. */
function restingPlace(scroller: HTMLElement): number {
  const end = scroller.scrollHeight - scroller.clientHeight
  const controls = scroller.querySelector('[data-status="pending"], [data-status="sending"]')
  if (!controls) return end
  const card = controls.closest('[data-tool-confirm="card"]') ?? controls
  const { top, bottom } = card.getBoundingClientRect()
  const view = scroller.getBoundingClientRect()
  const distance = Math.max(top - view.top - ABOVE_CARD_PX, bottom - view.bottom + BELOW_BUTTONS_PX)
  return Math.min(end, scroller.scrollTop + distance)
}

/**
 * Scrolls an element down as its first child grows, until the reader scrolls up. A change of `turn`
 * starts following again.
 */
export function useFollowBottom(turn: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const scroller = ref.current
    const content = scroller?.firstElementChild
    if (!turn || !scroller || !content) return undefined
    const gap = (): number => restingPlace(scroller) - scroller.scrollTop
    let following = true
    // An answered card folds and then grows, so until the reader acts again no scroll is theirs.
    let hasAnswered = false
    scroller.scrollTop += gap()
    let top = scroller.scrollTop
    let height = scroller.scrollHeight

    const onScroll = (): void => {
      // Content that shrinks moves the view up too, and that is not the reader's doing.
      const readerWentUp = top - scroller.scrollTop > Math.max(0, height - scroller.scrollHeight)
      following = gap() < NEAR_PX || (following && (hasAnswered || !readerWentUp))
      top = scroller.scrollTop
    }
    // What the reader unfolds should stay where it is; after an answer, the reply goes on below.
    const onClick = ({ target }: Event): void => {
      if (!(target instanceof Element)) return
      // A scroll from before this click may not have been reported yet.
      onScroll()
      const button = target.closest('button')
      if (button?.hasAttribute('aria-expanded')) following = false
      else if (button?.closest('[data-status="pending"]')) following = hasAnswered = true
    }
    const observer = new ResizeObserver(() => {
      if (following && gap() > 0) scroller.scrollTop += gap()
      top = scroller.scrollTop
      height = scroller.scrollHeight
    })
    const listening = new AbortController()
    observer.observe(content)
    observer.observe(scroller)
    scroller.addEventListener('scroll', onScroll, { signal: listening.signal })
    scroller.addEventListener('click', onClick, { signal: listening.signal })
    for (const type of ['wheel', 'pointerdown', 'keydown']) {
      addEventListener(type, () => (hasAnswered = false), { signal: listening.signal })
    }
    return () => {
      observer.disconnect()
      listening.abort()
    }
  }, [turn])
  return ref
}
