import { FilePenLine, Layers, ReceiptText, SquareTerminal } from 'lucide-react'
import { type Scenario, scenarios } from 'mock-agent/scenarios'
import type { ReactElement } from 'react'

const ICONS = {
  'double-charge': ReceiptText,
  single: SquareTerminal,
  'edit-file': FilePenLine,
  group: Layers,
}
const SUGGESTIONS = Object.entries(ICONS).flatMap(([id, Icon]) =>
  scenarios.filter((scenario) => scenario.id === id).map((scenario) => ({ scenario, Icon })),
)

interface WelcomeProps {
  unknownScenario?: string
  onPick: (scenario: Scenario) => void
}

/** An empty chat: what the demo is, and prompts to start with. */
export function Welcome({ unknownScenario, onPick }: WelcomeProps): ReactElement {
  return (
    <div className="my-auto pb-4">
      <h2 className="text-[26px]/8 font-semibold tracking-tight text-balance sm:text-[32px]/10">
        Nothing runs until you say so.
      </h2>
      <p className="mt-3 max-w-lg text-[15px]/6 text-soft">
        Give the agent a task. Each tool call waits for your answer, and the server keeps its own
        list of what it ran.
      </p>
      {unknownScenario && (
        <p role="alert" className="mt-3 wrap-anywhere text-bad">
          There is no scenario “{unknownScenario}”. Try one of:{' '}
          {scenarios.map(({ id }) => id).join(', ')}.
        </p>
      )}
      <ul aria-label="Suggested prompts" className="mt-7 grid gap-2.5 @xl:grid-cols-2">
        {SUGGESTIONS.map(({ scenario, Icon }) => (
          <li key={scenario.id}>
            <button
              type="button"
              onClick={() => onPick(scenario)}
              className="flex size-full gap-3 rounded-xl border p-3.5 text-start hover:border-soft/40 hover:bg-raised hover:shadow-xs"
            >
              <Icon className="mt-0.5 text-soft" />
              <span>
                <span className="block font-medium">{scenario.title}</span>
                <span className="mt-0.5 block text-[13px] text-soft">{scenario.prompt}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  )
}
