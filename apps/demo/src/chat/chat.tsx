'use client'
import type { Scenario } from 'mock-agent/scenarios'
import type { ReactElement } from 'react'
import { PendingApprovals } from 'tool-confirm'
import type { DemoChat } from '../use-demo-chat.ts'
import { Composer } from './composer.tsx'
import { Thread } from './thread.tsx'
import { useFollowBottom } from './use-follow-bottom.ts'
import { Welcome } from './welcome.tsx'

interface ChatProps {
  chat: DemoChat
  onScenario: (scenario: Scenario) => void
}

/** The middle column: the conversation above the composer. */
export function Chat({ chat, onScenario }: ChatProps): ReactElement {
  const { address, panes, busy, send, stop } = chat
  const lastPrompt = panes[0]?.messages.findLast(({ role }) => role === 'user')
  const scroller = useFollowBottom(lastPrompt?.id ?? '')
  const compares = panes.length > 1
  const isStarting = address.resumed ? panes.some(({ restoring }) => restoring) : !!address.scenario
  const hasThread = !!lastPrompt || panes.some(({ error }) => error)
  const isEmpty = !hasThread && !isStarting && !chat.hasApprovals

  return (
    <>
      <div
        ref={scroller}
        className="@container relative min-h-0 flex-1 scroll-pb-16 overflow-y-auto"
      >
        <div
          className={`mx-auto flex min-h-full flex-col gap-4 px-4 pt-6 sm:px-6 ${compares ? 'max-w-6xl' : 'max-w-180'}`}
        >
          {isEmpty && <Welcome unknownScenario={address.unknownScenario} onPick={onScenario} />}
          {hasThread && (
            <div
              className={`mb-1 grid grid-cols-1 gap-x-5 gap-y-8 has-[+:empty]:mb-6 ${compares ? '@xl:grid-cols-2' : ''}`}
            >
              {panes.map((pane, index) => (
                <Thread
                  key={index}
                  pane={pane}
                  title={compares ? `Model ${'AB'[index]}` : undefined}
                />
              ))}
            </div>
          )}
          {/* The counter alone stays in view. With a call of its own to draw, it scrolls. */}
          <PendingApprovals className="bottom-0 bg-page pb-2 not-has-data-approval-id:sticky not-has-data-approval-id:mt-auto" />
        </div>
      </div>
      <Composer busy={busy} onSend={send} onStop={stop} />
    </>
  )
}
