import { type Call, callAndReport, type Scenario, terminal } from '../turn.ts'
import { samples } from './cards.ts'

const HELP =
  'I’m a scripted agent, so I know only a few tricks. Try “run `git status`”, “search for tide ' +
  'tables”, “draw a desert” or “edit a file”, and I’ll ask before I use the tool.'

const STILL_WAITS = 'Not yet. The refund still waits for finance, and has not run.'

function callsFor(text: string): Call[] {
  const quoted = [...text.matchAll(/`([^`]+)`/g)].map(([, command = '']) => terminal(command))
  if (quoted.length > 0) return quoted
  const command = /^(?:please )?(?:run|execute|\$)\s+([^]+)/i.exec(text)?.[1]
  if (command) return [/^(the |my )?tests?\b/i.test(command) ? samples.terminal : terminal(command)]
  if (/^(git|npm|ls|cat|echo|rm)\b/.test(text)) return [terminal(text)]
  const query = /\b(?:search(?: the web)?(?: for)?|look up|find)\s+([^]+)/i.exec(text)?.[1]
  if (query) return [{ tool: 'web_search', args: { query } }]
  if (/\b(draw|paint|image|picture)\b/i.test(text)) {
    return [{ tool: 'generate_image', args: { prompt: text } }]
  }
  if (/\b(python|calculate|compute|script)\b/i.test(text)) return [samples.python]
  if (/\b(edit|fix|refactor)\b/i.test(text)) return [samples.edit]
  if (/\b(files|folder|directory)\b/i.test(text)) return [terminal('ls')]
  return text.endsWith('?') ? [{ tool: 'web_search', args: { query: text } }] : []
}

/** A reply to free text: the tool that its words point to, or else what the agent can do. */
export function improvise(prompt: string): Scenario {
  const calls = callsFor(prompt.trim())
  return {
    id: 'free-text',
    title: 'Free text',
    prompt,
    async play(turn) {
      if (/^any (news|updates?)\b/i.test(prompt.trim())) {
        return turn.say(
          turn.hasLeftCall ? STILL_WAITS : 'Nothing in this chat is waiting any more.',
        )
      }
      await turn.say(calls.length > 0 ? 'I can do that with a tool.' : HELP)
      for (const call of calls) await callAndReport(turn, call, 'Done. The result is simulated.')
    },
  }
}
