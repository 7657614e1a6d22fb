import { isRecord } from '../../core/values.ts'
import type { cardLabels } from './card-labels.ts'
import type { copyLabels } from './copy-labels.ts'
import type { queryLabels } from './query-labels.ts'
import type { revokeLabels } from './revoke-labels.ts'
import type { waitingLabels } from './waiting-labels.ts'

/** Text with `{name}` placeholders, or a function for text that depends on a count. */
export type Label = string | ((count: number) => string)

/** The text of the controls and the group. In any default, `(s)` makes a plural. */
export const defaultLabels = {
  allow_once: 'Allow',
  allow_session: 'Always allow',
  allow_always: 'Allow in every chat',
  deny_once: 'Deny',
  deny_session: 'Block in this chat',
  deny_always: 'Block in every chat',
  more: 'More',
  covers_session: '{choice} covers {covers} in this chat.',
  covers_always: '{choice} covers {covers} from now on.',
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
  by_user: '{status} by you',
  by_rule: '{status} by a rule',
  by_policy: '{status} by policy',
  edited: 'with edited arguments',
  rule: 'Rule: {covers}',
  moreLines: 'Show {count} more line(s)',
  moreCharacters: 'Show {count} more character(s)',
  showLess: 'Show less',
  toolCalls: '{count} tool call(s)',
  waiting: '{count} waiting for approval',
  allowAll: 'Allow all',
  denyAll: 'Deny all',
}

/** Optional parts have their text in files of their own, so that it loads only with them. */
export type LabelName = keyof (typeof defaultLabels &
  typeof cardLabels &
  typeof copyLabels &
  typeof queryLabels &
  typeof revokeLabels &
  typeof waitingLabels)

/** Replacements for any text of the kit, that of `/cards`, `/query` and the hooks included. */
export type Labels = { [Name in LabelName]?: Label }

type Values = number | Record<string, string>

/** Gives a label's text, from its count or its placeholders' values. */
export type Translate<Name extends LabelName = keyof typeof defaultLabels> = (
  name: Name,
  values?: Values,
) => string

/** Translates the kit's labels, or those of an optional part that passes its `defaults`. */
export type Translator = Translate &
  (<Name extends LabelName>(
    name: Name,
    values: Values | undefined,
    defaults: Record<Name, string>,
  ) => string)

/** Looks labels up in a host's replacements, then in the defaults. */
export const translator =
  (labels?: Labels): Translator =>
  (name: LabelName, values: Values = 0, defaults: Record<string, string> = defaultLabels) => {
    // Some names are made from a request, and a wrong value there must not take the buttons away.
    const label = labels?.[name] ?? (defaults[name] ?? name).replace('(s)', values === 1 ? '' : 's')
    if (typeof label !== 'string') return label(values as number)
    const known = isRecord(values) ? values : { count: values.toLocaleString() }
    return label.replace(/{(\w+)}/g, (whole, key: string) => known[key] ?? whole)
  }
