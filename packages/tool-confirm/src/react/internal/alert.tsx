import type { ReactElement, ReactNode } from 'react'

/** What went wrong, if anything did. A screen reader says it at once. */
export function Alert({ id, children }: { id?: string; children: ReactNode }): ReactElement | null {
  return children ? (
    <div id={id} role="alert" className="tc-error">
      {children}
    </div>
  ) : null
}
