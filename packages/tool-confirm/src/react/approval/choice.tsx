'use client'
import { forwardRef, type MouseEvent, type ReactElement, type Ref } from 'react'
import type { Choice as OfferedChoice } from '../../core/types.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { useKit } from '../provider/context.ts'
import type { Intent } from '../provider/slots.ts'
import { type ApprovalContextValue, useApprovalContext } from './approval-context.ts'
import { choiceText } from './choice-text.ts'
import { LATE_ALWAYS, mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'
import { useDraft } from './use-draft.ts'

/** Props of `Approval.Choice`. */
export interface ChoiceProps extends PartProps<'button'> {
  /** The id of one of the approval's choices, such as `allow_once`. It is not the element's id. */
  id: string
}

interface ChoiceButtonProps {
  choice: OfferedChoice
  given: PartProps<'button'>
  givenRef: Ref<HTMLElement>
}

/** A host's button may keep its text on one line, and an agent's own label can be a sentence. */
const LONG_LABEL = 28

/** What a choice's button is for. Only Allow stands out, or else the open picker's own button. */
export function intentOf(
  choice: OfferedChoice,
  { approval, danger, isPicking }: ApprovalContextValue,
): Intent {
  if (isPicking || choice !== mainChoices(approval.choices).allow) return 'secondary'
  return danger ? 'danger' : 'primary'
}

function ChoiceButton({ choice, given, givenRef }: ChoiceButtonProps): ReactElement {
  const { store, t, slots } = useKit()
  const context = useApprovalContext()
  const { approval, name, isPicking, choiceElements } = context
  const [editing] = useDraft(approval, 'editing')
  const isUnseen = choice === LATE_ALWAYS
  const guard = usePressGuard<HTMLElement>(isUnseen)
  const { ref } = guard.props

  useBrowserLayoutEffect(() => {
    const element = ref.current
    if (!element) return undefined
    choiceElements.add(element)
    return () => void choiceElements.delete(element)
  })

  // While an edit is open, an allow would run the arguments that it is meant to replace.
  const skipsEdit = editing && choice.effect === 'allow'
  // Always allow would save the usual rule, which may be wider than the one in the picker.
  const skipsPick = isPicking && choice === mainChoices(approval.choices).always
  const busy = approval.status === 'sending' || skipsEdit || skipsPick
  const label =
    typeof given.children === 'string' ? given.children : choiceText(choice, approval, t)
  const own = {
    ...guard.props,
    type: 'button',
    ...(isUnseen ? { style: { visibility: 'hidden' as const } } : { 'data-choice': choice.id }),
    'aria-label': t('named', { label, name }),
    'aria-current': choice === approval.choice,
    'aria-disabled': busy,
    // Asked again here, in case the host's button passes on nothing but `onClick`.
    onClick(event: MouseEvent) {
      if (!busy && !guard.isAccident(event)) void store.decide(approval, choice.id)
    },
  }
  const look = label.length > LONG_LABEL ? 'tc-slot tc-long' : 'tc-slot'
  const render = given.render ?? (
    <slots.Button intent={intentOf(choice, context)} className={look} />
  )
  return (
    <PartElement name="choice" given={{ ...given, render }} givenRef={givenRef} own={own}>
      {given.children ?? label}
    </PartElement>
  )
}

/**
 * The button of one choice, for as long as the call waits and offers it. Whatever it is rendered
 * as, it keeps its label, its accessible name and its guard against accidental presses.
 *
 * @example
 * <Approval.Choice id="allow_once" render={<Button variant="primary" />} />
 */
export const Choice = forwardRef<HTMLButtonElement, ChoiceProps>(function Choice(props, ref) {
  const { id, ...given } = props
  const { approval, takesAnswer } = useApprovalContext()
  const choices = approval.alwaysLate ? [...approval.choices, LATE_ALWAYS] : approval.choices
  const choice = choices.find((offered) => offered.id === id)
  if (!choice || !takesAnswer) return null
  return <ChoiceButton key={id} choice={choice} given={given} givenRef={ref} />
})
