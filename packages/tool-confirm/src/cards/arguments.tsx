'use client'
import { memo, type ReactElement, type ReactNode, useMemo } from 'react'
import { isRecord, isText, parsed } from '../core/values.ts'
import { Fields } from '../react/fields/fields.tsx'
import { WithRawJson } from '../react/fields/plain-arguments.tsx'
import type { ArgumentsProps } from '../react/provider/slots.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { DiffList } from './diff-view.tsx'
import { readFileChanges } from './file-changes.ts'
import { highlight } from './highlight.tsx'

/** The argument that a card puts first. */
export type ArgumentsKind = 'command' | 'code' | 'edit' | 'query' | 'prompt'

type Args = Record<string, unknown>

/** A drawing of some arguments, and those that it leaves out. */
interface Lead {
  view: ReactNode
  rest: Args
}

/** A longer list of commands is shown as a field, which folds. */
const MAX_COMMANDS = 20

function highlighted(text: string, language: 'shell' | 'code', key?: number): ReactElement {
  return <Copyable key={key} text={text} draw={(shown) => highlight(shown, language)} />
}

function textLead(args: Args, name: string, draw: (text: string) => ReactNode): Lead | undefined {
  const { [name]: text, ...rest } = args
  return isText(text) ? { view: draw(text), rest } : undefined
}

function commandLead(args: Args): Lead | undefined {
  const { commands, ...rest } = args
  const name = isText(args.command) ? 'command' : 'cmd'
  const single = textLead(args, name, (text) => highlighted(text, 'shell'))
  if (single || !Array.isArray(commands)) return single
  if (commands.length === 0 || commands.length > MAX_COMMANDS || !commands.every(isText)) {
    return undefined
  }
  return { view: commands.map((text, index) => highlighted(text, 'shell', index)), rest }
}

function editLead(args: Args, writes: boolean): Lead | undefined {
  const read = readFileChanges(args, writes)
  return read && { view: <DiffList changes={read.changes} />, rest: read.rest }
}

function leadOf(kind: ArgumentsKind | undefined, toolName: string, args: Args): Lead | undefined {
  const codeLead = (): Lead | undefined =>
    textLead(args, 'code', (text) => highlighted(text, 'code'))
  switch (kind) {
    case 'command':
      return commandLead(args)
    case 'code':
      return codeLead()
    case 'edit':
      return editLead(args, true)
    case 'query':
    case 'prompt':
      return textLead(args, kind, (text) => (
        <Copyable prose className="tc-prose tc-lead" text={text} />
      ))
    default:
      return (
        editLead(args, /edit|writ|replace|create/i.test(toolName)) ??
        commandLead(args) ??
        codeLead()
      )
  }
}

/** The command, code or diff in a call, if it has one. */
export function leadIn(toolName: string, args: unknown, kind?: ArgumentsKind): Lead | undefined {
  const value = parsed(args)
  if (isRecord(value)) return leadOf(kind, toolName, value)
  // A patch tool may take its patch as plain text.
  return isText(value) ? editLead({ patch: value }, false) : undefined
}

/** Every argument of a call: a command, code or diff first, then fields, and the JSON on request. */
export const RichArguments = memo(function RichArguments(
  props: ArgumentsProps & { kind?: ArgumentsKind },
): ReactElement {
  const { toolName, args, declaration, fields, kind } = props
  const lead = useMemo(() => leadIn(toolName, args, kind), [toolName, args, kind])
  return (
    <WithRawJson args={args} draw={(json) => highlight(json, 'code')}>
      {lead?.view}
      <Fields args={lead ? lead.rest : args} declaration={declaration} fields={fields} />
    </WithRawJson>
  )
})
