'use client'
import { forwardRef, type MouseEvent, type ReactElement, type Ref } from 'react'
import type { Choice as OfferedChoice } from '../../core/types.ts'
import { BUTTON_LOOKS } from '../internal/button.tsx'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { useKit } from '../provider/context.ts'
import { type Intent, useSlots } from '../provider/slots.tsx'
import { type ApprovalContextValue, useApprovalContext } from './approval-context.ts'
import { choiceText } from './choice-text.ts'
import { mainChoices } from './main-choices.ts'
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

/** What a choice's button is for. Only Allow stands out. */
export function intentOf(
  choice: OfferedChoice,
  { approval, danger }: ApprovalContextValue,
): Intent {
  if (choice !== mainChoices(approval.choices).allow) return 'secondary'
  return danger ? 'danger' : 'primary'
}

function ChoiceButton({ choice, given, givenRef }: ChoiceButtonProps): ReactElement {
  const { store, t } = useKit()
  const { Button: HostButton } = useSlots()
  const context = useApprovalContext()
  const { approval, name, choiceElements } = context
  const [editing] = useDraft(approval, 'editing')
  const guard = usePressGuard<HTMLElement>()
  const { ref } = guard.props

  useBrowserLayoutEffect(() => {
    const element = ref.current
    if (!element) return undefined
    choiceElements.add(element)
    return () => void choiceElements.delete(element)
  })

  // While an edit is open, an allow would run the arguments that it is meant to replace.
  const busy = approval.status === 'sending' || (editing && choice.effect === 'allow')
  const label =
    typeof given.children === 'string' ? given.children : choiceText(choice, approval, t)
  const own = {
    ...guard.props,
    'data-choice': choice.id,
    'aria-label': t('named', { label, name }),
    'aria-current': choice === approval.choice,
    'aria-disabled': busy,
    // Asked again here, in case the host's button passes on nothing but `onClick`.
    onClick(event: MouseEvent) {
      if (!busy && !guard.isAccident(event)) void store.decide(approval, choice.id)
    },
  }
  const intent = intentOf(choice, context)
  const hostLook = label.length > LONG_LABEL ? 'tc-host tc-long' : 'tc-host'
  const render = given.render ?? (HostButton && <HostButton intent={intent} className={hostLook} />)
  return (
    <PartElement
      name="choice"
      tag="button"
      look={BUTTON_LOOKS[intent]}
      given={{ ...given, render }}
      givenRef={givenRef}
      own={own}
    >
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
  const choice = approval.choices.find((offered) => offered.id === id)
  if (!choice || !takesAnswer) return null
  return <ChoiceButton key={id} choice={choice} given={given} givenRef={ref} />
})
