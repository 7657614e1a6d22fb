'use client'
import { type ReactElement, useState } from 'react'
import { findChoice } from '../core/approval/choices.ts'
import { type OnDemand, onDemand } from '../core/on-demand.ts'
import { Alert } from '../react/internal/alert.tsx'
import { Button } from '../react/internal/button.tsx'
import { useOnDemand } from '../react/internal/use-on-demand.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import type { EditorProps } from '../react/provider/slots.ts'

/** The fields of an open edit. */
export const lateEditor: OnDemand<typeof import('./open-edit.tsx')> = onDemand(
  () => import('./open-edit.tsx'),
)

/** Offers an edit. The editor starts to load when More opens, so it is seldom waited for. */
export function ArgumentEditor(props: EditorProps): ReactElement | null {
  const { approval, offered, editing, setEditing } = props
  const t = useLabels(cardLabels)
  // Only the press that opens the edit moves focus, and not a card that scrolls back into view.
  const [openedHere, setOpenedHere] = useState(false)
  const { loaded, failed } = useOnDemand(lateEditor, offered || editing)
  const allow = findChoice(approval.choices, 'allow')
  if (!allow || !(offered || editing)) return null
  if (editing && loaded) {
    return <loaded.OpenEdit {...props} choiceId={allow.id} takesFocus={openedHere} />
  }

  function toggle(): void {
    setOpenedHere(true)
    setEditing(!editing)
  }

  // An open edit holds Allow back, so it can be cancelled even if the editor never comes.
  return (
    <div className="tc-row">
      <Button busy={approval.status === 'sending'} onClick={toggle}>
        {t(editing ? 'cancelEdit' : 'editArguments')}
      </Button>
      {editing && !failed && <span className="tc-status tc-busy" />}
      <Alert>{editing && failed && t('editorFailed')}</Alert>
    </div>
  )
}
