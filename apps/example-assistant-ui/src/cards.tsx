import type { Toolkit } from '@assistant-ui/react'
import type { ReactElement } from 'react'

/** A plain card. It knows nothing of approvals. */
export function Card({
  title,
  args,
  result,
}: {
  title: string
  args: object
  result: unknown
}): ReactElement {
  const shown = Object.values(args).join(' ')
  return (
    <div className="title">
      <span>
        <strong>{title}</strong> {shown && <code translate="no">{shown}</code>}
      </span>
      {typeof result === 'string' && <output className="muted">{result}</output>}
    </div>
  )
}

/** One tool has a UI of its own. The others get the fallback. */
export const toolkit: Toolkit = {
  deploy: {
    type: 'backend',
    render: ({ args, result }) => (
      <Card title="Deploy the site" args={args as object} result={result} />
    ),
  },
}
