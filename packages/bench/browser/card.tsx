import type { ReactElement } from 'react'

/** The numbers from 0 up to `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, n) => n)
}

/** The arguments of call `n`. */
export function argsOf(n: number): { command: string } {
  return { command: `git log --max-count=${n}` }
}

/** A host's own tool card: a title and the command. */
export function Card({ n }: { n: number }): ReactElement {
  return (
    <article>
      <h3>terminal</h3>
      <pre>{argsOf(n).command}</pre>
    </article>
  )
}

interface BareButtonsProps {
  n: number
  status: string
  answer: (allowed: boolean) => unknown
}

/** The least that asks a person: three buttons, and then a word. */
export function BareButtons({ n, status, answer }: BareButtonsProps): ReactElement {
  const disabled = status === 'sending'
  return (
    <div data-approval-id={`a${n}`} data-status={status}>
      {status === 'pending' || disabled ? (
        <>
          <button data-choice="allow_once" disabled={disabled} onClick={() => answer(true)}>
            Allow
          </button>
          <button disabled={disabled} onClick={() => answer(true)}>
            Always allow
          </button>
          <button disabled={disabled} onClick={() => answer(false)}>
            Deny
          </button>
        </>
      ) : (
        status
      )}
    </div>
  )
}

/** The status of an approval in the shape that the AI SDK and assistant-ui share. */
export function statusOf(approval?: { approved?: boolean }): string {
  if (approval?.approved === undefined) return 'pending'
  return approval.approved ? 'allowed' : 'denied'
}
