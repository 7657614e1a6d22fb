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
const PROSE = 'tc-prose tc-lead'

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
  const fits = commands.length > 0 && commands.length <= MAX_COMMANDS
  if (!fits || !commands.every(isText)) return undefined
  return { view: commands.map((text, index) => highlighted(text, 'shell', index)), rest }
}

function editLead(args: Args, writes: boolean): Lead | undefined {
  const read = readFileChanges(args, writes)
  return read && { view: <DiffList changes={read.changes} />, rest: read.rest }
}

function codeLead(args: Args): Lead | undefined {
  return textLead(args, 'code', (text) => highlighted(text, 'code'))
}

/** The command, code or diff in a call, if it has one. */
export function leadIn(toolName: string, given: unknown, kind?: ArgumentsKind): Lead | undefined {
  const args = parsed(given)
  // A patch tool may take its patch as plain text.
  if (!isRecord(args)) return isText(args) ? editLead({ patch: args }, false) : undefined
  if (kind === 'command') return commandLead(args)
  if (kind === 'code') return codeLead(args)
  if (kind === 'edit') return editLead(args, true)
  if (kind) return textLead(args, kind, (text) => <Copyable prose className={PROSE} text={text} />)
  const writes = /edit|writ|replace|create/i.test(toolName)
  return editLead(args, writes) ?? commandLead(args) ?? codeLead(args)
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
