import type { ReactElement, ReactNode } from 'react'
import { marked } from './hidden-characters.tsx'

interface NamesProps {
  /** The host's title for the call. It is language, so it reads in its script's own direction. */
  title?: string
  toolName: string
  server?: string
  /** The kit's own word for the tool, in place of its name. */
  label?: string
}

/** What a call is called. A browser may translate only the kit's own word. */
export function Names({ title, toolName, server, label }: NamesProps): ReactElement {
  return (
    <>
      {title && <Verbatim look="tc-title">{marked(title, String)}</Verbatim>}
      {label ? (
        <span className="tc-title">{label}</span>
      ) : (
        <Verbatim look="tc-title">{marked(toolName)}</Verbatim>
      )}
      {server && <Verbatim look="tc-tag">{marked(server)}</Verbatim>}
    </>
  )
}

/** Text that quotes a call, which no browser may translate. */
export function Verbatim(props: { look?: string; children: ReactNode }): ReactElement {
  return (
    <div className={props.look ?? 'tc-note'} translate="no">
      {props.children}
    </div>
  )
}
