import { isOpen } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { isRecord, isText, messageOf, parsed } from '../../core/values.ts'
import { hasHidden, spelledOut } from './hidden-characters.tsx'
import type { Translate } from '../labels/labels.ts'
import { lookAlikeHosts } from './look-alike-host.ts'
import { inRunOrderText } from './word-order.tsx'

/** More fields than this are shown as one JSON text, which folds. */
const MAX_FIELDS = 12
/** The length of a name or a one-line note. */
const SHORT_TEXT = 120

function withDigits(_name: string, value: unknown): unknown {
  return typeof value === 'bigint' ? String(value) : value
}

/** Any value as text. Never throws. */
export function textOf(value: unknown): string {
  try {
    if (typeof value === 'string' || typeof value === 'bigint') return String(value)
    return JSON.stringify(value, withDigits, 2) ?? ''
  } catch (error) {
    return `[${messageOf(error)}]`
  }
}

/** A short list or object reads better on one line. */
function fieldText(field: unknown): string {
  const text = textOf(field)
  return typeof field !== 'string' && text.length < 60 ? text.replace(/\n */g, ' ') : text
}

/** Arguments as pairs of name and text. Those that have no names are one pair, with an empty one. */
export function fieldsOf(args: unknown): [name: string, text: string][] {
  const value = parsed(args)
  if (isRecord(value) && Object.keys(value).length <= MAX_FIELDS) {
    return Object.entries(value).map(([name, field]) => [name, fieldText(field)])
  }
  return args == null ? [] : [['', textOf(args)]]
}

/** The arguments that run if the approval goes through as it stands. */
export function argsToRun({ args, editedArgs }: Approval): unknown {
  return editedArgs === undefined ? args : editedArgs
}

/** The start of a text, cut neither inside a character nor inside a line break. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\r\p{Cs}]$/u, '')
}

/** A long text, cut short. */
export function clip(text: string, length = SHORT_TEXT): string {
  return text.length > length ? `${startOf(text, length)}…` : text
}

/** Untrusted text, made fit to stand in a sentence: short, with nothing hidden or out of order. */
export function quotable(text: string): string {
  return inRunOrderText(spelledOut(clip(text)))
}

/** Alternatives, joined with "or". */
export function eitherOf(texts: string[], t: Translate): string {
  return texts.length ? texts.reduce((first, second) => t('either', { first, second })) : ''
}

/** How a call is told from its neighbours, and what is to be said against it. */
export interface SpokenCall {
  /** For screen readers. Short, but it hides nothing: it starts with the warnings. */
  name: string
  warnings: string[]
}

/** Names a call. */
export function spokenCall(
  approval: Approval,
  t: Translate,
  { danger }: { danger?: boolean } = {},
): SpokenCall {
  const { toolName, server, agent, message } = approval
  const fields = fieldsOf(argsToRun(approval))
  const allText = [toolName, server, agent, message, ...fields.flat()].join(' ')
  const hosts = lookAlikeHosts(allText)
  const warnings = [
    danger && isOpen(approval.status) && t('danger'),
    hasHidden(allText) && t('hiddenCharacters'),
    hosts.length > 0 && t('lookAlikeHost', { host: clip(hosts.join(', '), 600) }),
  ].filter(isText)
  const words = [server, toolName || message, ...fields.map(([, text]) => text)]
  const name = [...warnings, clip(words.filter(Boolean).join(' '))].join(' ')
  return { name: spelledOut(name), warnings }
}
