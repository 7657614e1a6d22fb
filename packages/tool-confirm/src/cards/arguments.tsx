'use client'
import { memo, type ReactElement, useState } from 'react'
import { isRecord, parsed } from '../core/values.ts'
import { Button } from '../react/internal/button.tsx'
import { fieldsOf, textOf } from '../react/text/call-text.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Fields } from '../react/text/fields.tsx'
import { DiffView } from './diff-view.tsx'
import { highlight } from './highlight.tsx'
import { Icon } from './icons.tsx'

/** The argument that a card puts first. */
export type ArgumentsKind = 'command' | 'code' | 'edit' | 'query' | 'prompt'

type Args = Record<string, unknown>
/** A drawing of some arguments, and their names. */
type Lead = [view: ReactElement, ...names: string[]]

function leadOf(kind: ArgumentsKind, args: Args): Lead | undefined {
  const find = (...names: string[]): string | undefined =>
    names.find((name) => typeof args[name] === 'string')
  const text = (name?: string): string => (name ? (args[name] as string) : '')

  if (kind === 'edit') {
    const path = find('path', 'file_path')
    const before = find('old_string', 'old_str', 'oldText')
    const after = before ? find('new_string', 'new_str', 'newText') : find('content')
    if (!path || !after) return undefined
    const view = <DiffView path={text(path)} before={text(before)} after={text(after)} />
    return [view, path, after, before ?? after]
  }
  const name = kind === 'command' ? find('command', 'cmd') : find(kind)
  if (!name || !text(name)) return undefined
  const language = kind === 'command' ? 'shell' : 'code'
  const view =
    kind === 'query' || kind === 'prompt' ? (
      <Copyable prose className="tc-prose tc-lead" text={text(name)} />
    ) : (
      <Copyable text={text(name)} draw={(shown) => highlight(shown, language)} />
    )
  return [view, name]
}

function guessKind(toolName: string, args: Args): ArgumentsKind {
  if ('command' in args || 'cmd' in args) return 'command'
  // Only a tool that says so is drawn as one that writes a file.
  return /edit|write|replace|create/i.test(toolName) && !('code' in args) ? 'edit' : 'code'
}

/** Every argument of a call: a command, code or diff first, then fields, and the JSON on request. */
export const RichArguments = memo(function RichArguments(props: {
  toolName: string
  args: unknown
  kind?: ArgumentsKind
}): ReactElement | null {
  const { toolName, args, kind } = props
  const t = useLabels(cardLabels)
  const [raw, setRaw] = useState(false)
  const value = parsed(args)
  const named = isRecord(value) ? value : {}
  const lead = leadOf(kind ?? guessKind(toolName, named), named)
  const view = lead?.[0]
  const others = Object.entries(named).filter(([name]) => !lead?.includes(name))
  if (fieldsOf(args).length === 0) return null

  return (
    <div className="tc-stack tc-arguments">
      <Button
        intent="quiet"
        className="tc-raw"
        title={t('rawJson')}
        aria-label={t('rawJson')}
        aria-expanded={raw}
        onClick={() => setRaw(!raw)}
      >
        <Icon name="braces" />
      </Button>
      {view}
      <Fields args={view ? Object.fromEntries(others) : args} />
      {raw && <Copyable text={textOf(args)} draw={(shown) => highlight(shown, 'code')} />}
    </div>
  )
})
