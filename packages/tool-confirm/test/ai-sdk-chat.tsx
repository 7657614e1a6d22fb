import { useChat } from '@ai-sdk/react'
import { act, fireEvent, render, waitFor } from '@testing-library/react'
import { isToolUIPart } from 'ai'
import { useState } from 'react'
import { expect, onTestFinished, vi } from 'vitest'
import { useChatApprovals } from '../src/adapters/ai-sdk/index.ts'
import { claimOf } from '../src/core/index.ts'
import {
  createConfirmationStore,
  ToolConfirmationControls,
  ToolConfirmationProvider,
} from '../src/index.ts'
import { ANY_PATH } from './ai-sdk-backend.ts'
import { fire } from './fire.ts'

/** Finds, reads and presses the controls on a page by the path that they show. */
export function controlsOn(container) {
  const card = (path) =>
    [...container.querySelectorAll('[data-tool-confirm="controls"]')].findLast((root) =>
      root.textContent.includes(path),
    )
  const expectStatus = (path, status) =>
    waitFor(() => expect(card(path)?.dataset.status).toBe(status))
  async function click(path, choice) {
    const button = () => card(path)?.querySelector(`[data-choice="${choice}"]`)
    await waitFor(() => expect(button()).toBeTruthy())
    await act(async () => fireEvent.click(button()))
  }
  const expectFailure = (path) =>
    waitFor(() => expect(card(path).querySelector('[role="alert"]')).toBeTruthy())
  return { card, expectStatus, click, expectFailure }
}

/** The chat of the guide. It reports each render's chat, both as wrapped and as the SDK gave it. */
export function Chat({ report, store, settings, readOnly, useRaw = useChat, ...options }) {
  const raw = useRaw(options)
  const [own] = useState(() => createConfirmationStore({ tools: ANY_PATH }))
  const chat = useChatApprovals(raw, { store: store ?? own, ...settings })
  report?.({ chat, raw })
  return (
    <ToolConfirmationProvider store={chat.store} readOnly={readOnly}>
      {chat.messages.flatMap((message) =>
        message.parts.map((part, index) =>
          isToolUIPart(part) ? (
            <ToolConfirmationControls
              key={`${message.id} ${index}`}
              scope={message.id}
              approvalId={part.approval?.id}
            >
              {part.state}
            </ToolConfirmationControls>
          ) : (
            part.text
          ),
        ),
      )}
    </ToolConfirmationProvider>
  )
}

/** Opens the chat as one browser tab. */
export function openTab(backend, options = {}) {
  const page = ({ key, ...props } = {}) => (
    <Chat
      key={key}
      id="chat"
      transport={backend.transport}
      report={(now) => Object.assign(tab, now)}
      {...options}
      {...props}
    />
  )
  const tab = {
    chat: undefined,
    raw: undefined,
    say: (text) => act(async () => void tab.chat.sendMessage({ text })),
    /** Waits until the model has had the last word. */
    expectFinished: () =>
      waitFor(() => {
        expect(tab.chat.status).toBe('ready')
        expect(tab.chat.messages.at(-1).parts.at(-1)?.text).toBe('Finished.')
      }),
    stored: () => JSON.parse(JSON.stringify(tab.chat.messages)),
  }
  const view = render(page())
  return Object.assign(tab, controlsOn(view.container), {
    unmount: view.unmount,
    rerender: (props) => view.rerender(page(props)),
  })
}

/** A tab in which the first call waits. */
export async function waitingTab(backend, options?) {
  const tab = openTab(backend, options)
  await tab.say('go')
  await tab.expectStatus('a.txt', 'pending')
  return tab
}

/** The backend for one turn of the conformance suite. Its message takes the suite's scope as its id. */
export function conformanceSettings({ scope, steps, execute }) {
  return {
    steps,
    execute,
    reply: (result, originalMessages) =>
      result.toUIMessageStreamResponse({ originalMessages, generateMessageId: () => scope }),
  }
}

/** Sends every request after the first through the suite's `carry`. */
export function carryResumes(backend, carry) {
  backend.faults.push((send) => send(), ...Array.from({ length: 10 }, () => (send) => carry(send)))
}

/** What a tab's card may claim about the call with this path. */
export const claimIn = (tab, path = 'a.txt') => {
  const approval = tab.chat.store.list().findLast(({ args }) => args.path === path)
  return approval && claimOf(approval)
}

export const expectClaim = (tab, claim, path?) =>
  waitFor(() => expect(claimIn(tab, path)).toBe(claim))

export const expectIdle = (tab) => waitFor(() => expect(tab.chat.status).toMatch(/ready|error/))

/** Puts the clock in the test's hands, and gives the function that moves it. */
export function takeClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  onTestFinished(() => vi.useRealTimers())
  return (ms) => act(() => vi.advanceTimersByTimeAsync(ms))
}

/** Makes every chat with a `confirmUrl` ask the gate now. */
export const refocus = () => act(async () => fire('focus'))
