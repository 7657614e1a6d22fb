import type { ReactElement } from 'react'
import { marked } from './hidden-characters.tsx'

interface NameProps {
  text: string
  className: string
  /** It is language, so it reads in its script's own direction. */
  prose?: boolean
}

/** A tool's or a server's name, or a call's title, which no browser may translate. */
export function Name({ text, className, prose }: NameProps): ReactElement {
  return (
    <div className={className} translate="no">
      {prose ? marked(text, String) : marked(text)}
    </div>
  )
}
