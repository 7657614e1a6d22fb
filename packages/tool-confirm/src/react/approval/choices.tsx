'use client'
import { forwardRef, type ReactElement } from 'react'
import type { Choice as OfferedChoice } from '../../core/types.ts'
import type { Intent } from '../provider/slots.ts'
import { useApprovalContext } from './approval-context.ts'
import { Choice, intentOf } from './choice.tsx'
import { LATE_ALWAYS, mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'

/** Props of `Approval.Choices`. */
export interface ChoicesProps extends PartProps {
  /** Gives the `render` element of each button. */
  renderChoice?: (about: { choice: OfferedChoice; intent: Intent }) => ReactElement
}

/** Allow, Always allow and Deny, whatever ids the protocol gives them. */
export const Choices = forwardRef<HTMLDivElement, ChoicesProps>(function Choices(props, ref) {
  const { renderChoice, ...given } = props
  const context = useApprovalContext()
  const { approval, takesAnswer } = context
  const { allow, always, deny } = mainChoices(approval.choices)
  const late = approval.alwaysLate ? LATE_ALWAYS : undefined
  const offered = [allow, always ?? late, deny].filter((choice) => choice !== undefined)
  if (offered.length === 0 || !takesAnswer) return null
  return (
    <PartElement name="choices" look="tc-row tc-choices" given={given} givenRef={ref}>
      {offered.map((choice) => (
        <Choice
          key={choice.id}
          id={choice.id}
          render={renderChoice?.({ choice, intent: intentOf(choice, context) })}
        />
      ))}
    </PartElement>
  )
})
