import type { ReactElement } from 'react'

interface SwitchProps {
  label: string
  checked: boolean
  onChange: (checked: boolean) => void
}

/** A labelled on/off switch. */
export function Switch({ label, checked, onChange }: SwitchProps): ReactElement {
  return (
    <label className="flex min-h-7 cursor-pointer items-center justify-between gap-3">
      {label}
      <span className="relative flex">
        <input
          type="checkbox"
          role="switch"
          checked={checked}
          aria-checked={checked}
          onChange={(event) => onChange(event.target.checked)}
          className="peer h-4.5 w-8 cursor-pointer appearance-none rounded-full border border-transparent bg-soft/75 checked:bg-ink"
        />
        <span className="pointer-events-none absolute top-0.5 left-0.5 size-3.5 rounded-full border border-transparent bg-page peer-checked:translate-x-3.5 motion-safe:transition-transform" />
      </span>
    </label>
  )
}
