import { type Scenario, scenarioGroups } from 'mock-agent/scenarios'
import type { ReactElement } from 'react'
import { Section } from '../section.tsx'

interface ScenarioListProps {
  current?: Scenario
  onPick: (scenario: Scenario) => void
}

/** Every scenario. Picking one starts it in a new chat. */
export function ScenarioList({ current, onPick }: ScenarioListProps): ReactElement {
  return (
    <Section title="Scenarios">
      {Object.entries(scenarioGroups).map(([heading, scenarios]) => (
        <div key={heading} className="mb-4 last:mb-0">
          <h3 className="mb-1 text-xs font-medium">{heading}</h3>
          <ul className="-mx-2">
            {scenarios.map((scenario) => (
              <li key={scenario.id}>
                <button
                  type="button"
                  aria-current={scenario === current}
                  onClick={() => onPick(scenario)}
                  className="w-full rounded-md px-2 py-2 text-start text-soft -outline-offset-2 hover:bg-wash hover:text-ink aria-current:text-ink aria-current:bg-wash aria-current:font-medium lg:py-1"
                >
                  {scenario.title}
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  )
}
