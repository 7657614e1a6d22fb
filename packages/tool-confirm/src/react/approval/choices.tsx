'use client'
import { forwardRef } from 'react'
import { useApprovalContext } from './approval-context.ts'
import { Choice } from './choice.tsx'
import { mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'

/** Allow, Always allow and Deny, whatever ids the protocol gives them. */
export const Choices = forwardRef<HTMLDivElement, PartProps>(function Choices(props, ref) {
  const { approval, takesAnswer } = useApprovalContext()
  const { allow, always, deny } = mainChoices(approval.choices)
  const offered = [allow, always, deny].filter((choice) => choice !== undefined)
  if (offered.length === 0 || !takesAnswer) return null
  return (
    <PartElement name="choices" look="tc-row tc-choices" given={props} givenRef={ref}>
      {offered.map(({ id }) => (
        <Choice key={id} id={id} />
      ))}
    </PartElement>
  )
})
