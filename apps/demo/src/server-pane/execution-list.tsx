import type { Execution } from 'mock-agent'
import type { ReactElement } from 'react'

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' })

/** The first argument on one line, with characters that hide or reorder text spelled out. */
function summarise(args: unknown): string {
  const [first = ''] = Object.values(args ?? {})
  return String(first)
    .slice(0, 200)
    .replace(/[ \n]+/g, ' ')
    .replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)
}

/** The tool bodies that the server has run, oldest first. */
export function ExecutionList({ executions }: { executions: Execution[] }): ReactElement {
  if (executions.length === 0) {
    return (
      <p className="rounded-lg border border-dashed px-3 py-4.5 text-center text-soft">
        Nothing has run.
      </p>
    )
  }
  return (
    // A reversed column keeps its scroll position at the end, on the newest entry.
    <div
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
      tabIndex={0}
      className="flex max-h-84 flex-col-reverse overflow-y-auto rounded-lg border bg-raised"
    >
      <ol className="divide-y">
        {executions.map(({ id, at, server, toolName, args }) => (
          <li key={id} data-testid="execution" className="px-3 py-2">
            <div className="flex items-center gap-2">
              <span className="size-1.5 rounded-full bg-good" />
              <span className="truncate font-medium">
                {server ? `${server} / ${toolName}` : toolName}
              </span>
              <time className="ms-auto text-xs text-soft tabular-nums">{clock.format(at)}</time>
            </div>
            <code className="mt-0.5 block truncate ps-3.5 text-xs text-soft">
              {summarise(args)}
            </code>
          </li>
        ))}
      </ol>
    </div>
  )
}
