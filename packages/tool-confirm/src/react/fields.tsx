'use client'
import type { ReactElement } from 'react'
import { fieldsOf } from './call-text.ts'
import { Folded } from './folded.tsx'

/** Arguments as named fields: the preview of the main entry. */
export function Fields({ args }: { args: unknown }): ReactElement {
  return (
    <div className="tc-fields">
      {fieldsOf(args).map(([name, text]) => (
        <div key={name} className="tc-field">
          {name && <Folded className="tc-name" text={name} />}
          <Folded text={text || '""'} />
        </div>
      ))}
    </div>
  )
}
