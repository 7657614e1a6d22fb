import { CalendarDays } from 'lucide-react'
import type { ReactElement } from 'react'
import type { ToolPart } from 'tool-confirm/core'

/** An app's own card. It knows nothing of approvals: `ToolCard` adds the buttons. */
export function EventCard({ part }: { part: ToolPart }): ReactElement {
  const { title, day, time } = (part.args ?? {}) as Record<string, string | undefined>
  return (
    <div className="flex items-center gap-3 rounded-xl border bg-raised p-3">
      <span className="grid size-10 place-items-center rounded-lg bg-wash">
        <CalendarDays />
      </span>
      <div>
        <p className="font-medium">{title}</p>
        <p className="text-[13px] text-soft">
          {day} at {time} · {part.state === 'done' ? 'In your calendar' : 'Draft'}
        </p>
      </div>
    </div>
  )
}
