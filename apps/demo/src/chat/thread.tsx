import type { ReactElement } from 'react'
import type { Pane } from '../use-demo-chat.ts'
import { Message } from './message.tsx'

/** The messages of one pane, and the error that ended its last reply, if any. */
export function Thread({ pane, title }: { pane: Pane; title?: string }): ReactElement {
  return (
    <section aria-label={title ?? 'Conversation'} className="flex flex-col gap-5">
      {title && <h2 className="border-b pb-2 text-[13px] font-semibold">{title}</h2>}
      {pane.messages.map((message) => (
        <Message key={message.id} message={message} />
      ))}
      {pane.error && (
        <p
          role="alert"
          className="rounded-lg border border-bad/30 px-3 py-2 wrap-anywhere text-bad"
        >
          {pane.error.message}
        </p>
      )}
    </section>
  )
}
