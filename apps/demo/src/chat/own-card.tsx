import { Wrench } from 'lucide-react'
import { createContext, Fragment, type ReactElement } from 'react'
import { ToolConfirmationControls } from 'tool-confirm'
import type { ToolCardProps } from 'tool-confirm/cards'

/** Whether the app draws each call itself, with the inline variant inside. */
export const UsesOwnCards = createContext(false)

function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join('\n')
  if (typeof value !== 'object' || !value) return String(value)
  return Object.entries(value)
    .map(([name, inner]) => `${name}: ${asText(inner)}`)
    .join(', ')
}

/** A tool card such as an app already has. The kit adds only its buttons, and then one line. */
export function OwnCard({ scope, part }: ToolCardProps): ReactElement {
  const { toolName, args, state, result, approvalId, toolCallId, occurrence } = part
  return (
    <div className="flex flex-col gap-3 rounded-xl border bg-raised p-3">
      <p className="flex items-center gap-2 font-medium" translate="no">
        <Wrench className="text-soft" />
        {toolName}
      </p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1" translate="no">
        {Object.entries({ ...(args as object), ...(state === 'done' && { result }) }).map(
          ([name, value]) => (
            <Fragment key={name}>
              <dt className="text-soft">{name}</dt>
              <dd className="wrap-anywhere whitespace-pre-wrap">{asText(value)}</dd>
            </Fragment>
          ),
        )}
      </dl>
      <ToolConfirmationControls
        variant="inline"
        {...{ scope, approvalId, toolCallId, occurrence }}
      />
    </div>
  )
}
