/** Text with `{name}` placeholders, or a function for text that depends on a count. */
export type Label = string | ((count: number) => string)

/** An English label that counts a noun. */
export function plural(text: string): Label {
  return (count) => text.replace('(s)', count === 1 ? '' : 's').replace('#', count.toLocaleString())
}

/** The text of the controls and the group. Optional parts keep theirs beside their code. */
export const defaultLabels = {
  allow: 'Allow',
  alwaysAllow: 'Always allow',
  allowAlways: 'Allow in every chat',
  deny: 'Deny',
  denySession: 'Block in this chat',
  denyAlways: 'Block in every chat',
  more: 'More',
  coversSession: '{choice} covers {covers} in this chat.',
  coversAlways: '{choice} covers {covers} from now on.',
  matchingCalls: 'matching calls',
  wholeTool: 'every {tool} call',
  thisCommand: 'only this command',
  reason: 'Tell the agent why not',
  denyWithReason: 'Deny with this reason',
  askedBy: 'Asked by {agent}',
  repeat: 'This call was denied before.',
  hiddenCharacters: 'This call has hidden characters. Check each U+ mark.',
  expiresIn: plural('Expires in # s'),
  lost: 'Connection lost. You can still answer.',
  cardFailed: 'This card could not be shown.',
  pending: 'Needs approval',
  staged: 'Not confirmed yet',
  waitingFor: plural('Waiting for # more answer(s)'),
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
  moreLines: plural('Show # more line(s)'),
  moreCharacters: plural('Show # more character(s)'),
  showLess: 'Show less',
  copy: 'Copy',
  copied: 'Copied',
  toolCalls: plural('# tool call(s)'),
  waiting: plural('# waiting for approval'),
  allowAll: 'Allow all',
  denyAll: 'Deny all',
}

/** Replacements for any text of the kit, that of `/cards`, `/query` and the hooks included. */
export type Labels = { [Name in keyof typeof defaultLabels]?: Label } & {
  [name: string]: Label | undefined
}

/** Gives a label's text, from its count or its placeholders' values. */
export type Translate<Name extends string = keyof typeof defaultLabels> = (
  name: Name,
  values?: number | Record<string, string>,
) => string

/** Looks labels up in a host's replacements, then in the defaults. */
export function translator<Name extends string>(
  labels: Labels | undefined,
  defaults: Record<Name, Label>,
): Translate<Name> {
  return (name, values = 0) => {
    const label: Label = labels?.[name] ?? defaults[name]
    if (typeof label !== 'string') return label(values as number)
    const known: Record<string, string | number> =
      typeof values === 'number' ? { count: values } : values
    return label.replace(/{(\w+)}/g, (whole, key: string) => String(known[key] ?? whole))
  }
}
