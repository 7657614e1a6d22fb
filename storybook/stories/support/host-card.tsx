import type { ReactElement, ReactNode } from 'react'

/** A stand-in for an app's own tool card, in plain elements so that it can be copied. */
export function hostCard(children: ReactNode): ReactElement {
  return (
    <div style={{ padding: 12, border: '1px solid #8886', borderRadius: 12, fontSize: 14 }}>
      {children}
    </div>
  )
}
