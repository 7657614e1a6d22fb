'use client'
import { Children, forwardRef, isValidElement, type ReactNode, useState } from 'react'
import type { Approval } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
import { useApprovalContext } from './approval-context.ts'
import { Choice } from './choice.tsx'
import { coverageOf } from './choice-text.ts'
import { CoverageNote } from './covers.tsx'
import { EditorSlot } from './editor.tsx'
import { Expander } from './expander.tsx'
import { otherChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'
import { Reason, reasonChoiceId } from './reason.tsx'

/** Any child counts, except a `Reason` on a call that takes none. */
function drawsSomething(children: ReactNode, approval: Approval): boolean {
  return Children.toArray(children).some((child) =>
    isValidElement(child) && child.type === Reason ? reasonChoiceId(approval) !== undefined : true,
  )
}

/** A More button that unfolds the remaining choices, its children and the argument editor. */
export const More = forwardRef<HTMLDivElement, PartProps>(function More(props, ref) {
  const { store, t, slots } = useKit()
  const { approval, takesAnswer } = useApprovalContext()
  // A reason that was typed before the card last unmounted would be sent, so it must be seen.
  const [unfolded, setUnfolded] = useState(() => store.drafts.get(approval).reason !== '')
  if (!takesAnswer) return null

  const others = otherChoices(approval.choices)
  const Editor = approval.accepts?.editedArgs ? slots.Editor : undefined
  if (others.length === 0 && !Editor && !drawsSomething(props.children, approval)) return null
  return (
    <PartElement name="more" look="tc-disclosure" given={props} givenRef={ref}>
      <Expander text={t('more')} unfolded={unfolded} onChange={setUnfolded} />
      <div className="tc-more" hidden={!unfolded}>
        {others.map((choice) => {
          const coverage = coverageOf(choice, approval, t, t('thisChoice'))
          return (
            <div key={choice.id} className="tc-option">
              <Choice id={choice.id} />
              {coverage && <CoverageNote {...coverage} />}
            </div>
          )
        })}
        {props.children}
      </div>
      {Editor && <EditorSlot Editor={Editor} offered={unfolded} />}
    </PartElement>
  )
})
