import type { ReactElement } from 'react'
import type { Field } from '../../core/words/fields.ts'
import { Folded } from '../text/folded.tsx'

/** A field's label. Its real key shows on hover, and in the raw JSON. */
export function Label({ field: { key, label } }: { field: Field }): ReactElement {
  return <Folded className="tc-name" title={key} text={label} wholeUpTo={80} />
}
