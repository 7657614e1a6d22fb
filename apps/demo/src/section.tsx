'use client'
import { type ReactElement, type ReactNode, useId } from 'react'

interface SectionProps {
  title: string
  /** Shown at the far end of the heading's line. */
  detail?: ReactNode
  children: ReactNode
}

/** A titled block of a side column. */
export function Section({ title, detail, children }: SectionProps): ReactElement {
  const id = useId()
  return (
    <section
      aria-labelledby={id}
      className="p-4 text-[13px] [--tc-font-size:13px] [--tc-radius:0.5rem]"
    >
      <div className="mb-2.5 flex items-center justify-between gap-2">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        <span className="text-xs text-soft tabular-nums">{detail}</span>
      </div>
      {children}
    </section>
  )
}
