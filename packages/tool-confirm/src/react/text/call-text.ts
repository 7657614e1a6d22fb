import type { Approval } from '../../core/types.ts'
import { isRecord, messageOf } from '../../core/values.ts'
import { hasHidden, spelledOut } from './hidden-characters.tsx'
import type { Translate } from '../labels/labels.ts'

/** More fields than this are shown as one JSON text, which folds. */
const MAX_FIELDS = 12

/** Any value as text. Never throws. */
export const textOf = (value: unknown): string => {
  try {
    return typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? '')
  } catch (error) {
    return `[${messageOf(error)}]`
  }
}

/** The value that JSON text holds, or else the value itself. */
export const parsed = (value: unknown): unknown => {
  try {
    // Parsing would round a long number, and show an id other than the one that runs.
    return typeof value === 'string' && !/[:,[]\s*-?\d{16}/.test(value) ? JSON.parse(value) : value
  } catch {
    return value
  }
}

/** A short list or object reads better on one line. */
const fieldText = (field: unknown): string => {
  const text = textOf(field)
  return typeof field !== 'string' && text.length < 60 ? text.replace(/\n */g, ' ') : text
}

/** Arguments as pairs of name and text. Those that have no names are one pair, with an empty one. */
export const fieldsOf = (args: unknown): [name: string, text: string][] => {
  const value = parsed(args)
  if (isRecord(value) && Object.keys(value).length <= MAX_FIELDS) {
    return Object.entries(value).map(([name, field]) => [name, fieldText(field)])
  }
  return args == null ? [] : [['', textOf(args)]]
}

/** The arguments that run if the approval goes through as it stands. */
export const argsOf = ({ args, editedArgs = args }: Approval): unknown => editedArgs

/** The start of a text, cut neither inside a character nor inside a line break. */
export const startOf = (text: string, length: number): string =>
  text.slice(0, length).replace(/[\r\p{Cs}]$/u, '')

/** A long text, cut short. */
export const clip = (text: string, length = 120): string =>
  text.length > length ? `${startOf(text, length)}…` : text

/**
 * A short name that tells a call from its neighbours, for screen readers. It hides nothing: it
 * starts with the warning, which is empty unless some text of the call has a hidden character.
 */
export const describe = (approval: Approval, t: Translate): [name: string, warning: string] => {
  const { toolName, server, agent, message } = approval
  const fields = fieldsOf(argsOf(approval))
  const warning = hasHidden([toolName, server, agent, message, fields].join())
    ? t('hiddenCharacters')
    : ''
  const words = [warning, server, toolName || message, ...fields.map(([, text]) => text)]
  return [spelledOut(clip(words.filter((word) => word).join(' '), 120 + warning.length)), warning]
}
