import { type ReactElement, useState } from 'react'
import { type ConfirmationStore, PendingApprovals } from 'tool-confirm'
import { Call } from './call.tsx'
import { type Turn, useAgent } from './use-agent.ts'

const SUGGESTION = 'The cart total is wrong. Please fix it.'

function Exchange({ turn: { scope, prompt, parts, note, error } }: { turn: Turn }): ReactElement {
  return (
    <article>
      <p className="prompt">{prompt}</p>
      {parts.map((part, index) =>
        part.type === 'text' ? (
          <p key={index}>{part.text}</p>
        ) : (
          <Call key={index} scope={scope} part={part} />
        ),
      )}
      {note && <output>{note}</output>}
      {error && (
        <p className="error" role="alert">
          The agent did not finish: {error}. Its own output is in the terminal. Reload to start it
          again.
        </p>
      )}
    </article>
  )
}

export function Chat({ store, cwd }: { store: ConfirmationStore; cwd: string }): ReactElement {
  const { turns, send, stop } = useAgent(store, cwd)
  const [draft, setDraft] = useState(SUGGESTION)

  return (
    <main>
      <div className="scroller">
        <div className="turns">
          {turns.length === 0 && <h2>The agent asks before it edits a file or runs a command.</h2>}
          {turns.map((turn) => (
            <Exchange key={turn.scope} turn={turn} />
          ))}
        </div>
      </div>
      <PendingApprovals counter="offscreen" />
      <form
        onSubmit={(event) => {
          event.preventDefault()
          if (stop || !draft.trim()) return
          void send(draft.trim())
          setDraft('')
        }}
      >
        <input
          aria-label="Message"
          placeholder="Ask the agent"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        {stop && (
          <button type="button" onClick={stop}>
            Stop
          </button>
        )}
        <button disabled={Boolean(stop)}>Send</button>
      </form>
    </main>
  )
}
