'use client'
import type { ComponentType, ReactElement } from 'react'
import { Boundary } from '../internal/boundary.tsx'
import { usePressGuard } from '../internal/use-press-guard.ts'
import type { EditorProps } from '../provider/slots.ts'
import { useApprovalContext } from './approval-context.ts'
import { useDraft } from './use-draft.ts'

/** The provider's argument editor, on the call's draft. */
export function EditorSlot(props: {
  Editor: ComponentType<EditorProps>
  offered: boolean
}): ReactElement {
  const { Editor, offered } = props
  const { approval } = useApprovalContext()
  const [editing, setEditing] = useDraft(approval, 'editing')
  const guard = usePressGuard()

  // An editor that has thrown has no Cancel, and its open edit would hold Allow back for good.
  function closeIfFailed(failed: boolean): void {
    if (failed && editing) setEditing(false)
  }

  return (
    <div className="tc-editor" {...guard.props}>
      <Boundary onFailedChange={closeIfFailed}>
        <Editor approval={approval} offered={offered} editing={editing} setEditing={setEditing} />
      </Boundary>
    </div>
  )
}
