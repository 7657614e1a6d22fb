import type { Toolkit } from '@assistant-ui/react'
import type { ReactElement } from 'react'

/** A plain card. It knows nothing of approvals. */
export function Card({ title, result }: { title: string; result: unknown }): ReactElement {
  return (
    <div className="title">
      <strong>{title}</strong>
      {typeof result === 'string' && <output className="muted">{result}</output>}
    </div>
  )
}

/** One tool has a UI of its own. The others get the fallback. */
export const toolkit: Toolkit = {
  deploy: {
    type: 'backend',
    render: ({ result }) => <Card title="Deploy the site" result={result} />,
  },
}
