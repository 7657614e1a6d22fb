'use client'
import type { ReactElement } from 'react'
import { fieldsOf } from './call-text.ts'
import { Copyable } from './copyable.tsx'
import { Folded } from './folded.tsx'

/** Arguments as named fields: the plain preview. */
export function Fields({ args }: { args: unknown }): ReactElement {
  return (
    <div className="tc-fields">
      {fieldsOf(args).map(([name, text]) => (
        <div key={name} className="tc-field">
          {name && <Folded className="tc-name" text={name} />}
          <Copyable text={text || '""'} />
        </div>
      ))}
    </div>
  )
}
