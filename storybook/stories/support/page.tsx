import type { ReactElement, ReactNode } from 'react'

interface PageProps {
  theme?: string
  direction?: string
  language?: string
  /** In pixels. */
  width?: number
  children: ReactNode
}

/** The host's page around a story. */
export function Page({
  theme,
  direction,
  language,
  width = 640,
  children,
}: PageProps): ReactElement {
  return (
    <div className="stage" data-theme={theme} dir={direction} lang={language}>
      <div className="stack" style={{ maxWidth: width - 32 }}>
        {children}
      </div>
    </div>
  )
}
