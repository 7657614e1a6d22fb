'use client'
import { useEffect } from 'react'
import { findChoice } from '../../core/approval/choices.ts'
import { holdsFocus, rootOf } from '../internal/dom.ts'
import { isShown } from '../internal/is-shown.ts'
import { type Kit, useKit } from '../provider/context.ts'
import { choiceButtonsOf, type Claim } from '../provider/registry.ts'
import { needsApprover } from '../text/status-text.ts'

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
  const root = rootOf(button)
  // Without layout, as in jsdom, there is no viewport to be outside of.
  if (!root.elementFromPoint) return isShown(button)
  const { left, top, width, height } = button.getBoundingClientRect()
  const onTop = root.elementFromPoint(left + width / 2, top + height / 2)
  return width > 0 && (button.contains(onTop) || element.contains(onTop))
}

function hasFocus(claim: Claim): boolean {
  const card = claim.element.closest('[data-approval-id]') ?? claim.element
  return [card, ...choiceButtonsOf(claim)].some(holdsFocus)
}

/** The button to press: on the card that has focus, or else on the oldest card in view. */
function findButton(
  { store, registry }: Pick<Kit, 'store' | 'registry'>,
  view: Window,
  effect: 'allow' | 'deny',
): HTMLElement | undefined {
  const cards = [...registry.claims.values()].filter(({ call, element }) => {
    const approval = store.get(call)
    const isHere = element.ownerDocument === view.document
    return isHere && approval?.status === 'pending' && !needsApprover(approval)
  })
  const card =
    cards.find(hasFocus) ??
    cards.find((claim) => choiceButtonsOf(claim).some((button) => isInView(button, claim)))
  const approval = card && store.get(card.call)
  // The press goes to no other card either, since this is the one that the person means.
  if (!approval || (effect === 'allow' && (card.danger || approval.deliberate))) return undefined
  const choice = findChoice(approval.choices, effect)
  const button = choice && choiceButtonsOf(card).find(({ dataset }) => dataset.choice === choice.id)
  return button && isInView(button, card) && !button.closest('[data-arming]') ? button : undefined
}

/** Ctrl or ⌘ + Shift + Enter allows, and + Period denies, one call whose buttons are in view. */
export function useApprovalShortcuts({ allow = 'Enter', deny = 'Period' }: Shortcuts = {}): void {
  const { store, registry, armDelayMs } = useKit()
  useEffect(() => {
    /** Runs after a press or an ending, either of which may bring an unseen card into view. */
    let rest: ReturnType<typeof setTimeout> | undefined

    function startRest(): void {
      clearTimeout(rest)
      if (armDelayMs) rest = setTimeout(() => (rest = undefined), armDelayMs)
    }

    function onKeyDown(event: KeyboardEvent): void {
      const { code, ctrlKey, metaKey, shiftKey, altKey } = event
      if (!(ctrlKey || metaKey) || !shiftKey || altKey || (code !== allow && code !== deny)) return
      if (event.repeat || event.isComposing || event.keyCode === IME_KEY) return
      // Whoever is writing a reason or an edit does not mean to allow.
      const [target] = event.composedPath() as Element[]
      const focused = target?.ownerDocument && rootOf(target).activeElement
      if (code === allow && focused?.matches('[data-approval-id] :is(textarea, input)')) return
      const effect = code === allow ? 'allow' : 'deny'
      const button = findButton({ store, registry }, event.currentTarget as Window, effect)
      if (!button) return
      // Neither the composer nor a second provider may act on the same press.
      event.preventDefault()
      event.stopImmediatePropagation()
      if (rest !== undefined) return
      startRest()
      button.click()
    }

    const stopWatching = store.watch((ref) => {
      if (store.get(ref)?.status !== 'pending') startRest()
    })
    const stopListening = registry.views.inEach((view) => {
      view.addEventListener('keydown', onKeyDown, true)
      return () => view.removeEventListener('keydown', onKeyDown, true)
    })
    return () => {
      clearTimeout(rest)
      stopWatching()
      stopListening()
    }
  }, [store, registry, armDelayMs, allow, deny])
}
