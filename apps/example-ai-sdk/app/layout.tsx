import type { ReactElement, ReactNode } from 'react'
import 'tool-confirm/styles.css'
import './app.css'

export const metadata = { title: 'tool-confirm with the AI SDK', icons: 'data:,' }

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  )
}
