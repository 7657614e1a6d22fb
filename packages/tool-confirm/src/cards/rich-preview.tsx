'use client'
import type { Preview } from '../react/provider/slots.ts'
import { ArgumentEditor } from './argument-editor.tsx'
import { RichArguments } from './arguments.tsx'

/** For the provider's `preview`: highlighting, diffs, raw JSON and the argument editor. */
export const richPreview: Preview = { Arguments: RichArguments, Editor: ArgumentEditor }
