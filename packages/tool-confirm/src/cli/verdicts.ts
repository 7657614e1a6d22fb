const BUFFERING = 'A proxy or compression may be holding the frames back.'

/** What to do about each thing that can keep a backend from being checked. */
export const ADVICE = {
  usage: 'See npx tool-confirm --help.',
  command: 'There are check and schema.',
  first: 'See why the first was skipped.',
  down: 'Is the backend running, and is that its address?',
  noReply: 'A proxy or compression may be holding it back. If it is only slow, raise --timeout.',
  redirect:
    'Give the final URL. If that is a sign-in page, pass your cookie or token with --header.',
  signIn: 'Pass the headers that your page sends, such as --header "Authorization: Bearer …".',
  noStream: 'Check the URL, and that it replies with text/event-stream.',
  body: 'If your chat needs more fields, pass them with --body.',
  chatUrl: "Check the URL and the backend's log. If a chat must exist first, pass --session.",
  confirmUrl: 'Check the confirm URL, and that the call is stored before its tool_start is sent.',
  history: 'Check --history.',
  failed: 'See your log.',
  noCall: 'Give a --prompt that makes the agent call a tool that asks.',
  unasked: 'A call that waits needs "awaiting_confirmation": true. Or try another --prompt.',
  buffering: BUFFERING,
  silent: `${BUFFERING} Each needs a blank line, and a flush. If the model is slow, raise --timeout.`,
  overdue: 'Give it more time. expires_in_ms is in milliseconds.',
  slow: 'If the tool or model is slow, raise --timeout. If not, does the answer wake the turn?',
  witness: '--witness takes a file, or a URL that replies with a number or a JSON list.',
  reset: 'Nothing may empty or rotate it during the check, or a run could go unseen.',
  noRun: 'Does --witness count this tool? Until it does, "0 runs" proves nothing.',
}

/** The backend broke the promise under check. The message says how. */
export class Broken extends Error {}

/** The promise cannot be put to the test on this backend. The message says why. */
export class Skipped extends Error {}

/** Nothing more can be checked, as with a wrong URL. */
export class CannotCheck extends Error {
  /** What to do about it. */
  readonly advice: string

  constructor(message: string, advice: string) {
    super(message)
    this.advice = advice
  }
}

/** One thing that went over the wire. */
export interface Step {
  line: string
  /** The same in a word or two, if it belongs in the outline of a check. */
  brief?: string
}

/** What came of one check. */
export interface Result {
  promise: string
  verdict: 'held' | 'broken' | 'skipped'
  notes: string[]
  steps: Step[]
  /** Who said whether the tool ran. A witness that has never counted a run may be the wrong one. */
  source?: 'backend' | 'untried' | 'witness'
}
