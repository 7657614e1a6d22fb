'use client'
import type { ReactElement } from 'react'
import { fieldsOf } from './call-text.ts'
import { Copyable } from './copyable.tsx'
import { Folded } from './folded.tsx'
import { startsRightToLeft } from './word-order.tsx'

/** Arguments in which the order of the words decides what happens. */
const CODE_LIKE = /^$|command|cmd|arg|code|script|path|file|dir|sql/i

/** A message in Hebrew or Arabic would be unreadable with its words from left to right. */
function isRightToLeftProse(name: string, text: string): boolean {
  return !CODE_LIKE.test(name) && !/^[[{]|^\S*$/.test(text) && startsRightToLeft(text)
}

/** Arguments as named fields: the plain preview. */
export function Fields({ args }: { args: unknown }): ReactElement {
  return (
    <div className="tc-fields">
      {fieldsOf(args).map(([name, text]) => (
        <div key={name} className="tc-field">
          {name && <Folded className="tc-name" text={name} />}
          <Copyable
            className="tc-code"
            prose={isRightToLeftProse(name, text)}
            text={text || '""'}
          />
        </div>
      ))}
    </div>
  )
}
