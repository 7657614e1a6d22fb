'use client'
import { forwardRef, type ReactElement } from 'react'
import { useKit } from '../provider/context.ts'
import { Verbatim } from '../text/names.tsx'
import { useApprovalContext } from './approval-context.ts'
import { type Coverage, coverageOf, whyItAsks } from './choice-text.ts'
import { mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'

/** What one choice covers. */
export function CoverageNote({ sentence, items }: Coverage): ReactElement {
  return (
    <Verbatim>
      {sentence}
      {items.length > 0 && (
        <ul className="tc-parts">
          {items.map((item, index) => (
            <li key={index}>{item}</li>
          ))}
        </ul>
      )}
    </Verbatim>
  )
}

/** What each main choice that is remembered would cover and for how long, or why there is none. */
export const Covers = forwardRef<HTMLDivElement, PartProps>(function Covers(props, ref) {
  const { approval, takesAnswer, isPicking, words } = useApprovalContext()
  const { t } = useKit()
  // What a pick covers is for the picker to say.
  if (!takesAnswer || approval.reach) return null
  const { always, deny } = mainChoices(approval.choices)
  const notes = (isPicking ? [deny] : [always, deny]).flatMap(
    (choice) => (choice && coverageOf(choice, approval, t, words)) ?? [],
  )
  const why = whyItAsks(approval, t)
  if (notes.length === 0 && !why) return null
  return (
    <PartElement name="covers" look="tc-stack" given={props} givenRef={ref}>
      {why && <div className="tc-note">{why}</div>}
      {notes.map((note) => (
        <CoverageNote key={note.sentence} {...note} />
      ))}
    </PartElement>
  )
})
