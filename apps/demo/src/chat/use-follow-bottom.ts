'use client'
import { type RefObject, useEffect, useRef } from 'react'

const NEAR_PX = 48

/**
 * Keeps a scrolling element at its end as its first child grows, until the reader scrolls up. A
 * change of `turn` returns to the end.
 */
export function useFollowBottom(turn: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const scroller = ref.current
    const content = scroller?.firstElementChild
    if (!turn || !scroller || !content) return undefined
    const gap = (): number => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight
    let following = true
    scroller.scrollTop = scroller.scrollHeight
    let top = scroller.scrollTop

    const onScroll = (): void => {
      following = gap() < NEAR_PX || (following && scroller.scrollTop >= top)
      top = scroller.scrollTop
    }
    const observer = new ResizeObserver(() => {
      // Growth by more than a screen, such as a fold that opens, should be read from its start.
      following &&= gap() < scroller.clientHeight || scroller.clientHeight === 0
      if (following) scroller.scrollTop = scroller.scrollHeight
    })
    observer.observe(content)
    observer.observe(scroller)
    scroller.addEventListener('scroll', onScroll)
    return () => {
      observer.disconnect()
      scroller.removeEventListener('scroll', onScroll)
    }
  }, [turn])
  return ref
}
