import { isVerdict } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { isRecord, messageOf, parsed } from '../../core/values.ts'
import { hasHidden, spelledOut } from './hidden-characters.tsx'
import type { Translate } from '../labels/labels.ts'

/** More fields than this are shown as one JSON text, which folds. */
const MAX_FIELDS = 12
/** The length of a name or a one-line note. */
const SHORT_TEXT = 120

/** Any value as text. Never throws. */
export function textOf(value: unknown): string {
  try {
    return typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? '')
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

/** How a call is told from its neighbours, for screen readers. */
export interface SpokenCall {
  /** Short, but it hides nothing: it starts with the warning. */
  name: string
  /** Empty unless some text of the call has a hidden character. */
  warning: string
}

/** Names a call. */
export function spokenCall(approval: Approval, t: Translate): SpokenCall {
  const { toolName, server, agent, message } = approval
  const fields = fieldsOf(argsToRun(approval))
  const allText = [toolName, server, agent, message, ...fields.flat()].join()
  const warning = hasHidden(allText) ? t('hiddenCharacters') : ''
  const words = [warning, server, toolName || message, ...fields.map(([, text]) => text)]
  const name = clip(words.filter(Boolean).join(' '), SHORT_TEXT + warning.length)
  return { name: spelledOut(name), warning }
}

/** Who decided what. */
export function verdictText({ status, by }: Pick<Approval, 'status' | 'by'>, t: Translate): string {
  return by && isVerdict(status) ? t(`by_${by}`, { status: t(status) }) : t(status)
}
