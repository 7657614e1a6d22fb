import { type ReasonCode, reasonCodes } from '../../core/reasons.ts'

/** Many codes speak to a model or a developer. A person reads these words in their place. */
const PLAINER: Partial<Record<ReasonCode, string>> = {
  "The server's policy denies this tool.": 'This app does not allow this tool.',
  "The server's policy denies this call.": 'This app does not allow this call.',
  'The server\'s policy denies calls that match "{pattern}".':
    'This app does not allow calls like “{pattern}”.',
  'The review denied it.': 'The app checked this call and refused it.',
  'The review failed:': 'The app could not check this, and refused it to be safe.',
  'This tool is hidden in this run.': 'This tool is not available here.',
  'It needs approval, and this run has no approver.':
    'It needs approval, and nobody can be asked here.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    'It needs approval, but it comes from another tool, where nobody can be asked.',
  'The user already denied this same call {times} times. Do not send it again.':
    'The same call has been denied {times} times already.',
  'The user has blocked this tool for this session, so it did not run.':
    'This tool is blocked in this chat, so it did not run.',
  "The user's rules kept changing while it was being checked.":
    'The rules kept changing while it was being checked.',
  'Too many calls are waiting:': 'Too many calls are waiting. Answer some of them first.',
  'The calls that are waiting are too large together:':
    'The calls that are waiting are too large together. Answer some of them first.',
  'The arguments are larger than {limit}.': 'This call is too large.',
  'The arguments nest deeper than {limit}.': 'This call is too complicated to check.',
  'The arguments hold more objects and arrays than {limit}.':
    'This call has too many parts to check.',
  'The server process that was waiting for this call is gone.':
    'The server was restarted or went down while this call waited.',
  'The store lost its record.': 'The server lost its record of this call.',
  'The approval store failed:': 'The server could not get to its records.',
  'The call is not valid.': 'The app could not make sense of this call.',
  'The turn was stopped.': 'The reply was stopped.',
  'The turn ended first.': 'The reply ended first.',
  'The server is shutting down.': 'The server was shutting down.',
  'This call cannot be remembered. Use allow_once.':
    'This call cannot be remembered. Allow it just once.',
  'This answer takes no reach and no times.':
    'This answer cannot be remembered with a reach or a count.',
  'reach must be "tool" or "exact", or name arguments once under any or upTo.':
    'It is not clear what the rule should cover.',
  'This call has no argument "{name}".': 'This call has nothing named “{name}”.',
  '"{name}" and its limit must be numbers, and the limit 0 or more.':
    '“{name}” cannot have that limit. A limit is for a number, and is 0 or more.',
  'times must be a whole number from 1 to {max}.':
    'The count must be a whole number from 1 to {max}.',
  'The answer is for another tool or other arguments than the approval.':
    'Your answer does not match the call that is waiting.',
  'The reason is longer than {limit}.': 'Your reason is too long. Use at most {limit} characters.',
  'The body is larger than {limit} allows.': 'Your answer is too large to send.',
  'The edited arguments are not valid:': 'Your changes are not valid:',
  'validate refused them': 'The app does not accept your changes.',
  'The edited arguments were refused.': 'Your changes were refused.',
  'The review denied them.': 'The app checked your changes and refused them.',
  "They would need a second person's approval.":
    "With your changes, it would need a second person's approval.",
  'A second person decides a call as it is.':
    'A call that a second person decides cannot be changed.',
  'The request is not valid.': 'The server did not understand this app’s request.',
  'No reply': 'No reply came.',
  'Malformed reply to GET {detail}.': 'The server’s reply could not be read.',
  'The thread has moved on.': 'The chat has moved on.',
  'The thread is busy.': 'The chat is busy.',
  'The resumed run did not finish.': 'The reply broke off before it finished.',
  'Two calls in this message share one id.': 'Two calls in this message cannot be told apart.',
  'The decision is unknown, or is not one that this request offers.':
    'That answer is not possible for this call.',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'The rules saved in this browser cannot be read. They are ignored and left unchanged.',
  'A rule could not be stored, and ends on reload: {detail}.':
    'A rule could not be saved, and ends when you reload.',
  'A rule could not be removed, and returns on reload: {detail}.':
    'A rule could not be removed, and returns when you reload.',
}

/** Each reason in English. A page loads this when it first has one to show. */
export const reasonLabels: Record<string, string> = Object.fromEntries(
  reasonCodes.map((code) => [code, PLAINER[code] ?? code]),
)
