'use client'
import { type ReactElement, type ReactNode, useState } from 'react'
import { findChoice } from '../../core/approval/choices.ts'
import type { Approval } from '../../core/types.ts'
import { hasArguments, wholeCall } from '../../core/words/fields.ts'
import { useApprovalContext } from '../approval/approval-context.ts'
import { lateForms } from '../approval/late-forms.ts'
import { useDraft } from '../approval/use-draft.ts'
import { Alert } from '../internal/alert.tsx'
import { Boundary } from '../internal/boundary.tsx'
import { Button } from '../internal/button.tsx'
import { useOnDemand } from '../internal/use-on-demand.ts'
import { useKit } from '../provider/context.ts'

interface FieldEditorProps {
  /** Whether Edit shows while no edit is open. */
  offered: boolean
  /** Go between the inputs and the Edit button. */
  children?: ReactNode
}

/** A tool that declares no fields, and was given none, leaves nothing to edit. */
function takesNoArguments(approval: Approval): boolean {
  const { value, schema } = wholeCall(approval)
  return schema.type === 'object' && !hasArguments(value) && !hasArguments(schema.properties)
}

/** The kit's editor. The stylesheet hides the call's fields while its inputs stand in for them. */
export function FieldEditor({ offered, children }: FieldEditorProps): ReactElement {
  const { t } = useKit()
  const { approval, name } = useApprovalContext()
  const [editing, setEditing] = useDraft(approval, 'editing')
  // Only the press that opens the edit moves focus, and not a card that scrolls back into view.
  const [openedHere, setOpenedHere] = useState(false)
  const { loaded, failed } = useOnDemand(lateForms, editing)
  const allow = findChoice(approval.choices, 'allow')
  const failure = <Alert>{t('editorFailed')}</Alert>

  function toggle(): void {
    setOpenedHere(true)
    setEditing(!editing)
  }

  // An open edit holds Allow back, so it can be cancelled even if the inputs never come.
  return (
    <>
      {editing && allow && loaded && (
        <Boundary fallback={failure}>
          <loaded.EditForm choiceId={allow.id} takesFocus={openedHere} />
        </Boundary>
      )}
      {children}
      {allow && (editing || (offered && !takesNoArguments(approval))) && (
        <Button
          intent="quiet"
          className="tc-edit"
          about={editing ? undefined : name}
          busy={approval.status === 'sending'}
          onClick={toggle}
        >
          {t(editing ? 'cancelEdit' : 'editArguments')}
        </Button>
      )}
      {editing && !loaded && failed && failure}
    </>
  )
}
