'use client'
import { useMemo } from 'react'
import { PlainButton } from '../internal/button.tsx'
import { PlainTextarea } from '../internal/textarea.tsx'
import { RevokeButton } from '../revoke/revoke-button.tsx'
import { Fields } from '../text/fields.tsx'
import type { FilledSlots, Slots } from './slots.ts'

/** A host's slots, which may be written inline, with the kit's default in each that it left empty. */
export function useFilledSlots({
  Arguments = Fields,
  Editor,
  Revoke = RevokeButton,
  Button = PlainButton,
  Textarea = PlainTextarea,
}: Slots): FilledSlots {
  return useMemo(
    () => ({ Arguments, Editor, Revoke, Button, Textarea }),
    [Arguments, Editor, Revoke, Button, Textarea],
  )
}
