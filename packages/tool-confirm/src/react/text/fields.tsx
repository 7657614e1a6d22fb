'use client'
import type { ComponentType, ReactElement } from 'react'
import { fieldsOf } from './call-text.ts'
import { Folded } from './folded.tsx'

interface FieldsProps {
  args: unknown
  /** Draws each value. */
  Value?: ComponentType<{ text: string }>
}

/** Arguments as named fields: the preview of the main entry. */
export const Fields = ({ args, Value = Folded }: FieldsProps): ReactElement => (
  <div className="tc-fields">
    {fieldsOf(args).map(([name, text]) => (
      <div key={name} className="tc-field">
        {name && <Folded className="tc-name" text={name} />}
        <Value text={text || '""'} />
      </div>
    ))}
  </div>
)
