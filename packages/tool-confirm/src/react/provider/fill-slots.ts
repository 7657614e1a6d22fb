'use client'
import { useMemo } from 'react'
import { FieldEditor } from '../editor/field-editor.tsx'
import { PlainArguments } from '../fields/plain-arguments.tsx'
import { PlainButton } from '../internal/button.tsx'
import { PlainTextarea } from '../internal/textarea.tsx'
import { RevokeButton } from '../revoke/revoke-button.tsx'
import type { FilledSlots, Slots } from './slots.ts'

/** A host's slots, which may be written inline, with the kit's default in each that it left empty. */
export function useFilledSlots({
  Arguments = PlainArguments,
  Editor: given,
  Revoke = RevokeButton,
  Button = PlainButton,
  Textarea = PlainTextarea,
}: Slots): FilledSlots {
  const Editor = given === FieldEditor ? undefined : given
  return useMemo(
    () => ({ Arguments, Editor, Revoke, Button, Textarea }),
    [Arguments, Editor, Revoke, Button, Textarea],
  )
}
