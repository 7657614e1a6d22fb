'use client'
import { forwardRef, type MouseEvent, type ReactElement, type Ref } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { Choice as OfferedChoice } from '../../core/types.ts'
import { buttonName } from '../internal/button.tsx'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { useKit } from '../provider/context.ts'
import { marked } from '../text/hidden-characters.tsx'
import { useApprovalContext } from './approval-context.ts'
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

function ChoiceButton({ choice, given, givenRef }: ChoiceButtonProps): ReactElement {
  const { store, t } = useKit()
  const { approval, name, choiceElements } = useApprovalContext()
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
    'aria-label': buttonName(label, name),
    'aria-current': choice === approval.choice,
    'aria-disabled': busy,
    // Asked again here, in case the host's button passes on nothing but `onClick`.
    onClick(event: MouseEvent) {
      if (!busy && !guard.isAccident(event)) void store.decide(approval, choice.id)
    },
  }
  const look = choice === mainChoices(approval.choices).allow ? 'tc-button tc-primary' : 'tc-button'
  return (
    <PartElement name="choice" tag="button" look={look} given={given} givenRef={givenRef} own={own}>
      {given.children ?? marked(label)}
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
  const { approval } = useApprovalContext()
  const choice = approval.choices.find((offered) => offered.id === id)
  if (!choice || !isOpen(approval.status)) return null
  return <ChoiceButton key={id} choice={choice} given={given} givenRef={ref} />
})
