'use client'
import { useEffect } from 'react'
import { findChoice } from '../../core/approval/choices.ts'
import { type Kit, useKit } from '../provider/context.ts'
import { isShown } from '../internal/is-shown.ts'
import { choiceButtonsOf, type Claim } from '../provider/registry.ts'

interface Shortcuts {
  /** The `KeyboardEvent.code` that allows once, with Ctrl or ⌘ and Shift. */
  allow?: string
  /** The one that denies. */
  deny?: string
}

/** What browsers report as `keyCode` for a key that an input method has taken. */
const IME_KEY = 229

/** Whether a button is in the viewport, under nothing but its own card's cover. */
function isInView(button: HTMLElement, { element }: Claim): boolean {
  // Without layout, as in jsdom, there is no viewport to be outside of.
  if (!document.elementFromPoint) return isShown(button)
  const { left, top, width, height } = button.getBoundingClientRect()
  const onTop = document.elementFromPoint(left + width / 2, top + height / 2)
  return width > 0 && (button.contains(onTop) || element.contains(onTop))
}

function hasFocus(claim: Claim): boolean {
  const card = claim.element.closest('[data-approval-id]') ?? claim.element
  return [card, ...choiceButtonsOf(claim)].some((one) => one.contains(document.activeElement))
}

/** The button to press: on the card that has focus, or else on the oldest card in view. */
function findButton({ store, registry }: Kit, effect: 'allow' | 'deny'): HTMLElement | undefined {
  const cards = [...registry.claims.values()].filter(
    ({ call }) => store.get(call)?.status === 'pending',
  )
  const card =
    cards.find(hasFocus) ??
    cards.find((claim) => choiceButtonsOf(claim).some((button) => isInView(button, claim)))
  if (!card) return undefined
  const choice = findChoice(store.get(card.call)?.choices ?? [], effect)
  const button = choice && choiceButtonsOf(card).find(({ dataset }) => dataset.choice === choice.id)
  return button && isInView(button, card) && !button.closest('[data-arming]') ? button : undefined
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
