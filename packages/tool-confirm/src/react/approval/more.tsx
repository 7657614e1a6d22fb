'use client'
import {
  Children,
  forwardRef,
  isValidElement,
  type ReactElement,
  type ReactNode,
  type Ref,
  useState,
} from 'react'
import type { Approval } from '../../core/types.ts'
import { FieldEditor } from '../editor/field-editor.tsx'
import { useKit } from '../provider/context.ts'
import { useApprovalContext } from './approval-context.ts'
import { Choice } from './choice.tsx'
import { coverageOf } from './choice-text.ts'
import { CoverageNote } from './covers.tsx'
import { EditorSlot } from './editor.tsx'
import { Expander } from './expander.tsx'
import { otherChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'
import { placeOfRefusal } from './place-of-refusal.ts'
import { Reason, reasonChoiceId } from './reason.tsx'

/** Any child counts, except a `Reason` on a call that takes none. */
function drawsSomething(children: ReactNode, approval: Approval): boolean {
  return Children.toArray(children).some((child) =>
    isValidElement(child) && child.type === Reason ? reasonChoiceId(approval) !== undefined : true,
  )
}

interface MoreOptionsProps {
  /** The kit's editor is drawn elsewhere. A host's still goes here. */
  editsInPlace?: boolean
  given: PartProps
  givenRef?: Ref<HTMLElement>
}

/** `More`, as the default controls use it. */
export function MoreOptions({
  editsInPlace,
  given,
  givenRef,
}: MoreOptionsProps): ReactElement | null {
  const kit = useKit()
  const { store, t, slots } = kit
  const { approval, takesAnswer, words } = useApprovalContext()
  // A reason that was typed before the card last unmounted would be sent, so it must be seen.
  const [isOpened, setUnfolded] = useState(() => store.drafts.get(approval).reason !== '')
  if (!takesAnswer) return null

  const unfolded = isOpened || placeOfRefusal(approval, kit) === 'reason'
  const others = otherChoices(approval.choices)
  const Editor = approval.accepts?.editedArgs && (slots.Editor ?? (!editsInPlace && FieldEditor))
  if (others.length === 0 && !Editor && !drawsSomething(given.children, approval)) return null
  return (
    <PartElement name="more" look="tc-disclosure" given={given} givenRef={givenRef}>
      <Expander text={t('more')} unfolded={unfolded} onChange={setUnfolded} />
      <div className="tc-more" hidden={!unfolded}>
        {others.map((choice) => {
          const coverage = coverageOf(choice, approval, t, words, t('thisChoice'))
          return (
            <div key={choice.id} className="tc-option">
              <Choice id={choice.id} />
              {coverage && <CoverageNote {...coverage} />}
            </div>
          )
        })}
        {given.children}
      </div>
      {Editor && <EditorSlot Editor={Editor} offered={unfolded} />}
    </PartElement>
  )
}

/** A More button that unfolds the remaining choices, its children and the argument editor. */
export const More = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function More(props, ref) {
    return <MoreOptions given={props} givenRef={ref} />
  },
)
