import { memo, type ReactElement } from 'react'
import type { Pane } from '../use-demo-chat.ts'
import { Message } from './message.tsx'

/** Only the last message changes while a reply streams. */
const StillMessage = memo(Message)

/** The messages of one pane, and the error that ended its last reply, if any. */
export function Thread({ pane, title }: { pane: Pane; title?: string }): ReactElement {
  return (
    <section aria-label={title ?? 'Conversation'} className="flex flex-col gap-5">
      {title && <h2 className="border-b pb-2 text-[13px] font-semibold">{title}</h2>}
      {pane.messages.map((message) => (
        <StillMessage key={message.id} message={message} />
      ))}
      {pane.error && (
        <div className="flex items-center justify-between gap-3 rounded-lg border border-bad/30 px-3 py-2">
          <p role="alert" className="wrap-anywhere text-bad">
            {pane.error.message}
          </p>
          {pane.retry && (
            <button
              type="button"
              onClick={() => void pane.retry?.()}
              className="h-8 shrink-0 rounded-lg border bg-raised px-2.5 text-[13px] font-medium hover:bg-wash"
            >
              Try again
            </button>
          )}
        </div>
      )}
    </section>
  )
}
