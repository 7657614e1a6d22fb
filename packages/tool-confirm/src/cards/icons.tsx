import type { ReactElement } from 'react'

const PATHS = {
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.3 7.8 3.2 3.2',
  code: 'M5 4.5 1.5 8 5 11.5M11 4.5 14.5 8 11 11.5M9 3 7 13',
  terminal: 'm3 4 4 4-4 4m5.5 0H13',
  file: 'M9 2H3.5v12h9V5.5L9 2v3.5h3.5M6 8.5h4M6 11h4',
  image: 'M2.5 3h11v10h-11V3Zm0 8L6 7.5l5.5 5.5m-2-2 1.5-1.5 2.5 2.5M10.5 6h.01',
  tool: 'M8 1.8 13.5 5v6L8 14.2 2.5 11V5L8 1.8ZM2.5 5 8 8l5.5-3M8 8v6',
}

/** The name of a card's icon. */
export type IconName = keyof typeof PATHS

/** A card's icon, which only decorates its title. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="tc-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
