'use client'
import { useEffect } from 'react'
import { findChoice } from '../../core/approval/choices.ts'
import { type Kit, useKit } from '../provider/context.ts'
import { isShown } from '../internal/is-shown.ts'

interface Shortcuts {
  /** The `KeyboardEvent.code` that allows once, with Ctrl or ⌘ and Shift. */
  allow?: string
  /** The one that denies. */
  deny?: string
}

/** What browsers report as `keyCode` for a key that an input method has taken. */
const IME_KEY = 229

function isInView(button: HTMLElement): boolean {
  const { left, top, width, height } = button.getBoundingClientRect()
  // Without layout, as in jsdom, there is no viewport to be outside of.
  if (!document.elementFromPoint) return isShown(button)
  const onTop = document.elementFromPoint(left + width / 2, top + height / 2)
  return !!button.parentElement?.parentElement?.contains(onTop)
}

/** The button to press: on the card that has focus, or else on the oldest card in view. */
function findButton({ store, registry }: Kit, effect: 'allow' | 'deny'): HTMLElement | undefined {
  const cards = [...registry.claims].flatMap(([key, rows]) => {
    const [scope, approvalId] = JSON.parse(key) as [string, string]
    const approval = store.get({ scope, approvalId })
    if (approval?.status !== 'pending') return []
    const choice = findChoice(approval.choices, effect)
    return [...rows].map((row) => ({
      focused: row.closest('[data-approval-id]')?.contains(document.activeElement),
      buttons: [...row.querySelectorAll<HTMLElement>('[data-choice]')],
      choiceId: choice?.id,
    }))
  })
  const card =
    cards.find(({ focused }) => focused) ?? cards.find(({ buttons }) => buttons.some(isInView))
  const button = card?.buttons.find(({ dataset }) => dataset.choice === card.choiceId)
  return button && isInView(button) && !button.closest('[data-arming]') ? button : undefined
}

/** Ctrl or ⌘ + Shift + Enter allows, and + Period denies, one call whose buttons are in view. */
export function useApprovalShortcuts({ allow = 'Enter', deny = 'Period' }: Shortcuts = {}): void {
  const kit = useKit()
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { code, ctrlKey, metaKey, shiftKey, altKey } = event
      if (!(ctrlKey || metaKey) || !shiftKey || altKey || (code !== allow && code !== deny)) return
      if (event.repeat || event.isComposing || event.keyCode === IME_KEY) return
      // Whoever is writing a reason to deny does not mean to allow.
      if (code === allow && document.activeElement?.matches('[data-approval-id] textarea')) return
      const button = findButton(kit, code === allow ? 'allow' : 'deny')
      if (!button) return
      // Neither the composer nor a second provider may act on the same press.
      event.preventDefault()
      event.stopImmediatePropagation()
      button.click()
    }
    addEventListener('keydown', onKeyDown, true)
    return () => removeEventListener('keydown', onKeyDown, true)
  }, [kit, allow, deny])
}
