import { ChevronRight } from 'lucide-react'
import type { ReactElement } from 'react'
import { Section } from '../section.tsx'
import type { ToolSettings } from '../use-demo-chat.ts'
import { Switch } from './switch.tsx'

const TOOLS = Object.entries({
  terminal: 'Terminal',
  web_search: 'Web search',
  python: 'Python',
  edit_file: 'File edits',
  generate_image: 'Images',
})

interface ToolsSectionProps {
  settings: ToolSettings
  /** The settings of the run in progress, if there is one. */
  running?: ToolSettings
  onChange: (settings: ToolSettings) => void
}

/** Whether calls ask first, and which tools the agent may use at all. */
export function ToolsSection({ settings, running, onChange }: ToolsSectionProps): ReactElement {
  const { confirm, disabled } = settings
  const changedMidRun = running && JSON.stringify(running) !== JSON.stringify(settings)
  const usual = confirm ? 'The agent asks before each call.' : 'Most calls run without asking.'

  function setEnabled(tool: string, enabled: boolean): void {
    const others = disabled.filter((name) => name !== tool)
    onChange({ confirm, disabled: enabled ? others : [...others, tool].sort() })
  }

  return (
    <Section title="Tools">
      <Switch
        label="Confirm tool calls"
        checked={confirm}
        onChange={(checked) => onChange({ disabled, confirm: checked })}
      />
      <p aria-live="polite" className={`text-xs ${changedMidRun ? 'text-accent' : 'text-soft'}`}>
        {changedMidRun ? 'Applies from the next message.' : usual}
      </p>
      <details className="group mt-2 -mb-1">
        <summary className="flex h-7 list-none items-center gap-1 rounded-sm">
          Available tools
          <span className="ms-auto text-xs text-soft tabular-nums">
            {disabled.length === 0 ? 'All' : `${disabled.length} off`}
          </span>
          <ChevronRight className="size-3.5 text-soft group-open:rotate-90" />
        </summary>
        <div className="mt-1 border-s ps-3">
          {TOOLS.map(([tool, label]) => (
            <Switch
              key={tool}
              label={label}
              checked={!disabled.includes(tool)}
              onChange={(enabled) => setEnabled(tool, enabled)}
            />
          ))}
        </div>
      </details>
    </Section>
  )
}
