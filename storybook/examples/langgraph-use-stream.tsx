'use client'
// `useStream` from @langchain/react works in the same way.
import { useStream } from '@langchain/langgraph-sdk/react'
import { type ReactElement, useEffect, useRef } from 'react'
import {
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { useStreamApprovals } from 'tool-confirm/langgraph/react'
import 'tool-confirm/styles.css'

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const stream = useStream({ apiUrl: `${location.origin}/api/langgraph`, assistantId: 'agent' })
  const { store } = useStreamApprovals(stream)

  // In place of a composer.
  const started = useRef(false)
  useEffect(() => {
    if (!started.current) void stream.submit({ messages: [{ type: 'human', content: 'Tidy up' }] })
    started.current = true
  })

  return (
    <ToolConfirmationProvider store={store} {...settings}>
      {stream.messages.map(
        (message) =>
          message.type === 'ai' &&
          message.tool_calls?.map((call) => (
            <ToolConfirmationControls key={call.id} scope={message.id!} toolCallId={call.id} />
          )),
      )}
      <PendingApprovals />
    </ToolConfirmationProvider>
  )
}
