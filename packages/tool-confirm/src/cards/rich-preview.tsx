'use client'
import { FieldEditor } from '../react/editor/field-editor.tsx'
import type { Preview } from '../react/provider/slots.ts'
import { RichArguments } from './arguments.tsx'

/** For the provider's `preview`: highlighted commands and code, and diffs. */
export const richPreview: Preview = { Arguments: RichArguments, Editor: FieldEditor }
