import type { ReactElement } from 'react'

interface SegmentsProps<Id> {
  options: readonly { id: Id; label: string }[]
  chosen: Id
  onChange: (id: Id) => void
}

/** A row of buttons, of which one is pressed. */
export function Segments<Id extends string>(props: SegmentsProps<Id>): ReactElement {
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-0.5 rounded-lg bg-wash p-0.5">
      {props.options.map(({ id, label }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === props.chosen}
          onClick={() => props.onChange(id)}
          className="h-7 rounded-md text-xs font-medium text-soft hover:text-ink aria-pressed:border aria-pressed:bg-page aria-pressed:text-ink aria-pressed:shadow-xs"
        >
          {label}
        </button>
      ))}
    </div>
  )
}
