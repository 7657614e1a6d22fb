import type { cardLabels } from './card-labels.ts'
import type { queryLabels } from './query-labels.ts'
import type { waitingLabels } from './waiting-labels.ts'

/** Text with `{name}` placeholders, or a function for text that depends on a count. */
export type Label = string | ((count: number) => string)

/** The text of the controls and the group. In any default, `(s)` makes a plural. */
export const defaultLabels = {
  allow: 'Allow',
  alwaysAllow: 'Always allow',
  allowEveryChat: 'Allow in every chat',
  deny: 'Deny',
  denyThisChat: 'Block in this chat',
  denyEveryChat: 'Block in every chat',
  more: 'More',
  coversSession: '{choice} covers {covers} in this chat.',
  coversAlways: '{choice} covers {covers} from now on.',
  thisChoice: 'This',
  matchingCalls: 'matching calls',
  wholeTool: 'every {tool} call',
  thisCommand: 'only this command',
  reason: 'Tell the agent why not',
  denyWithReason: 'Deny with this reason',
  askedBy: 'Asked by {agent}',
  repeat: 'This call was denied before.',
  hiddenCharacters: 'This call has hidden characters. Check each U+ mark.',
  expiresIn: 'Expires in {count} s',
  lost: 'Connection lost. You can still answer.',
  cardFailed: 'This card could not be shown.',
  pending: 'Needs approval',
  staged: 'Not confirmed yet',
  waitingFor: 'Waiting for {count} more answer(s)',
  sending: 'Sending…',
  sendFailed: 'Your answer was not confirmed. Try again.',
  undo: 'Undo',
  retry: 'Retry',
  allowed: 'Allowed',
  denied: 'Denied',
  expired: 'Expired. The tool did not run.',
  cancelled: 'Cancelled. The tool did not run.',
  unknown: 'Not confirmed. The tool may have run.',
  byUser: '{status} by you',
  byRule: '{status} by a rule',
  byPolicy: '{status} by policy',
  edited: 'with edited arguments',
  rule: 'Rule: {covers}',
  revoke: 'Revoke',
  revoked: 'Revoked',
  revokeFailed: 'Not revoked.',
  moreLines: 'Show {count} more line(s)',
  moreCharacters: 'Show {count} more character(s)',
  showLess: 'Show less',
  copy: 'Copy',
  copied: 'Copied',
  toolCalls: '{count} tool call(s)',
  waiting: '{count} waiting for approval',
  allowAll: 'Allow all',
  denyAll: 'Deny all',
}

/** Optional parts have their text in files of their own, so that it loads only with them. */
export type LabelName = keyof (typeof defaultLabels &
  typeof cardLabels &
  typeof queryLabels &
  typeof waitingLabels)

/** Replacements for any text of the kit, that of `/cards`, `/query` and the hooks included. */
export type Labels = { [Name in LabelName]?: Label }

/** Gives a label's text, from its count or its placeholders' values. */
export type Translate<Name extends LabelName = keyof typeof defaultLabels> = (
  name: Name,
  values?: number | Record<string, string>,
) => string

/** Looks labels up in a host's replacements, then in the defaults. */
export function translator<Name extends LabelName>(
  labels: Labels | undefined,
  defaults: Record<Name, string>,
): Translate<Name> {
  return (name, values = 0) => {
    const label: Label = labels?.[name] ?? defaults[name].replace('(s)', values === 1 ? '' : 's')
    if (typeof label !== 'string') return label(values as number)
    const known = typeof values === 'number' ? { count: values.toLocaleString() } : values
    return label.replace(/{(\w+)}/g, (whole, key: string) => known[key] ?? whole)
  }
}
