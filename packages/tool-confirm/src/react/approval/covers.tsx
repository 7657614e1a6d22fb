'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { useLabels } from '../labels/use-labels.ts'
import { marked } from '../text/hidden-characters.tsx'
import { useApprovalContext } from './approval-context.ts'
import { coversText } from './choice-text.ts'
import { mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'

/** What each main choice that is remembered would cover, and for how long. */
export const Covers = forwardRef<HTMLDivElement, PartProps>(function Covers(props, ref) {
  const t = useLabels()
  const { approval } = useApprovalContext()
  if (!isOpen(approval.status)) return null
  const { always, deny } = mainChoices(approval.choices)
  const lines = [always, deny].flatMap(
    (choice) => (choice && coversText(choice, approval, t)) ?? [],
  )
  if (lines.length === 0) return null
  return (
    <PartElement name="covers" look="tc-stack" given={props} givenRef={ref}>
      {lines.map((line) => (
        <div key={line} className="tc-note">
          {marked(line)}
        </div>
      ))}
    </PartElement>
  )
})
