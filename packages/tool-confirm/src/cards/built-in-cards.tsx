'use client'
import type { ComponentType, ReactElement } from 'react'
import { CardFrame, type CardProps } from './card-frame.tsx'
import { ImageResult, SearchResults, ShortResult } from './results.tsx'

/** A search: `{ query }`, with results as `[{ title, url, snippet }]` or text. */
export function WebSearchCard(props: CardProps): ReactElement {
  return (
    <CardFrame
      {...props}
      icon="search"
      title="webSearchTitle"
      kind="query"
      Result={SearchResults}
    />
  )
}

/** Python or other code: `{ code }`. */
export function CodeCard(props: CardProps): ReactElement {
  return <CardFrame {...props} icon="code" title="codeTitle" kind="code" />
}

/** A shell command: `{ command }` or `{ cmd }`. */
export function TerminalCard(props: CardProps): ReactElement {
  return <CardFrame {...props} icon="terminal" title="terminalTitle" kind="command" />
}

/** A change to a file, as a diff: `{ path, old_string, new_string }` or `{ path, content }`. */
export function FileEditCard(props: CardProps): ReactElement {
  const writes = /write|create/i.test((props.approval ?? props.part).toolName)
  const title = writes ? 'fileWriteTitle' : 'fileEditTitle'
  return <CardFrame {...props} icon="file" title={title} kind="edit" />
}

/** An image: `{ prompt }`, with `{ url }` as its result. Nothing is fetched before it is done. */
export function ImageCard(props: CardProps): ReactElement {
  return <CardFrame {...props} icon="image" title="imageTitle" kind="prompt" Result={ImageResult} />
}

/** Any other tool, those of MCP servers included. */
export function FallbackCard(props: CardProps): ReactElement {
  return <CardFrame {...props} icon="tool" Result={ShortResult} />
}

/** The card for each tool name that has one of its own. */
export const BY_NAME = /* @__PURE__ */ new Map<string, ComponentType<CardProps>>([
  ['web_search', WebSearchCard],
  ['python', CodeCard],
  ['code_execution', CodeCard],
  ['terminal', TerminalCard],
  ['bash', TerminalCard],
  ['edit_file', FileEditCard],
  ['write_file', FileEditCard],
  ['generate_image', ImageCard],
  ['image_generation', ImageCard],
])
