/**
 * Every reason that the gate or an adapter gives. A code is the English sentence that names its
 * label, so it is never reworded. Outside `locales`, import only the type: no page loads this table.
 */
export const reasonCodes = [
  // Why the gate refused a call, or ended it
  "The server's policy denies this tool.",
  "The server's policy denies this call.",
  'The server\'s policy denies calls that match "{pattern}".',
  'The review denied it.',
  'The review failed:',
  'This tool is hidden in this run.',
  'It needs approval, and this run has no approver.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.',
  'The user already denied this same call {times} times. Do not send it again.',
  'The user has blocked this tool for this session, so it did not run.',
  "The user's rules kept changing while it was being checked.",
  'Too many calls are waiting:',
  'The calls that are waiting are too large together:',
  'The arguments are larger than {limit}.',
  'The arguments nest deeper than {limit}.',
  'The arguments hold more objects and arrays than {limit}.',
  'It was allowed, but was not used in time.',
  'It was not answered.',
  "This tool now needs a second person's approval.",
  'This tool now needs approval for every call.',
  'This call now needs approval.',
  'The rule that allowed it was revoked.',
  'The rule that allowed it is used up.',
  'The server process that was waiting for this call is gone.',
  'The server has no record of this approval.',
  'The store lost its record.',
  'The approval store failed:',
  'The request could not be shown:',
  'The call was refused, so the tool did not run.',
  'The call was cancelled, so the tool did not run.',
  'The approval expired, so the tool did not run.',
  'It has not been approved yet.',
  'The call is not valid.',
  'The tool is no longer available, so it did not run.',

  // Why a call was cancelled
  'The turn was stopped.',
  'The turn ended first.',
  'The connection to the chat was closed.',
  'The server is shutting down.',
  'The agent withdrew this call.',
  'It was withdrawn.',
  'A newer message took its place.',

  // What failed on the server. Its own words are only logged.
  'The tool failed.',
  'Something went wrong on the server.',
  'The tool ran, but its result cannot be shown.',

  // Why the gate did not take an answer
  'You are not signed in.',
  'Only someone else, with the role {roles}, can allow this call.',
  'This call cannot be remembered. Use allow_once.',
  'This answer takes no reach and no times.',
  'reach must be "tool" or "exact", or name arguments once under any or upTo.',
  'This call has no argument "{name}".',
  '"{name}" and its limit must be numbers, and the limit 0 or more.',
  'This app does not let a rule for this tool reach that far.',
  'times must be a whole number from 1 to {max}.',
  'This chat has moved on. Reload it.',
  'The answer is for another tool or other arguments than the approval.',
  'The reason is longer than {limit}.',
  'The body is larger than {limit} allows.',
  'The edited arguments are not valid:',
  'validate refused them',
  'The edited arguments were refused.',
  'The review denied them.',
  "They would need a second person's approval.",
  'A second person decides a call as it is.',
  'This call cannot be edited.',
  'The request is not valid.',

  // Why an edit does not fit its tool's schema. Each stands at the field that `values.field` names.
  'This needs a value.',
  'The tool does not take this argument.',
  'The tool does not take this value.',
  'This must be one of {values}.',
  'This must be at least {limit}.',
  'This must be more than {limit}.',
  'This must be at most {limit}.',
  'This is too short.',
  'This is too long.',

  // From the adapters
  'No reply',
  'Malformed reply to GET {detail}.',
  'The thread has moved on.',
  'The thread is busy.',
  'This chat cannot withdraw an earlier request, so it still waits.',
  'The resumed run did not finish.',
  'Two calls in this message share one id.',
  'Nothing was sent: {tool} needs an answer.',
  'The edit was not sent: {path} must be of type {type}.',
  'The edit was not sent: {path} must have "{name}".',
  'The edit was not sent: {path} must be one of {values}.',
  'The edit was not sent: {path} is not an argument of this tool.',
  'Codex did not say what it would change, so this cannot be allowed.',
  'This app cannot answer this request, only turn it down:',
  'The decision is unknown, or is not one that this request offers.',

  // From the browser's rules. `{detail}` is the browser's own English, which a translation leaves out.
  'The rules in "{key}" are ignored and left unchanged: {detail}.',
  'A rule could not be stored, and ends on reload: {detail}.',
  'A rule could not be removed, and returns on reload: {detail}.',
] as const

/** One of those codes. */
export type ReasonCode = (typeof reasonCodes)[number]
