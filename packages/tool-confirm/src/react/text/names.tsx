import type { ReactElement, ReactNode } from 'react'
import { oneLine } from '../../core/words/clip.ts'
import { inWords, type NamedTool, titleOf } from '../../core/words/titles.ts'
import { marked } from './hidden-characters.tsx'

interface NamesProps extends NamedTool {
  /** The host's title for the call. */
  title?: string
  server?: string
  /** The kit's own word for the tool, in place of its name. */
  label?: string
}

/** A call's title, then its real name and its server. A browser may translate only the kit's word. */
export function Names(props: NamesProps): ReactElement {
  const { toolName, server, label, declaration } = props
  const title = titleOf(label ? { toolName: '', declaration } : props, props.title)
  const isName = title === toolName
  const look = title === inWords(toolName) ? 'tc-path tc-real tc-worded' : 'tc-path tc-real'
  const real = toolName && title && !isName && <Verbatim look={look}>{marked(toolName)}</Verbatim>
  return (
    <>
      {title && (
        <div
          className="tc-title"
          translate="no"
          title={oneLine(declaration?.description, 500) || undefined}
        >
          {/* A title is language, and reads in its script's own direction. */}
          {isName ? marked(title) : marked(title, String)}
        </div>
      )}
      {label && <span className="tc-title">{label}</span>}
      {server ? (
        <div className="tc-row tc-origin">
          {real}
          <Verbatim look="tc-tag">{marked(server)}</Verbatim>
        </div>
      ) : (
        real
      )}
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
