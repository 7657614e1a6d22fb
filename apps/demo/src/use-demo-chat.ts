'use client'
import type { Scenario } from 'mock-agent/scenarios'
import { useEffect, useRef, useState, useSyncExternalStore } from 'react'
import type { ConfirmationStore } from 'tool-confirm/core'
import { type SseChatOptions, useSseChat } from 'tool-confirm/sse'
import { api, hasRealServer } from './api.ts'
import { type ChatAddress, newAddress, readAddress, writeAddress } from './chat-address.ts'

/** The settings of the Tools section. Each message carries them to the server. */
export interface ToolSettings {
  confirm: boolean
  disabled: string[]
}

/** The conversation with one model. */
export type Pane = ReturnType<typeof useSseChat>

/** The chat on screen, and what can be done to it. */
export interface DemoChat {
  address: ChatAddress
  /** One pane, or two in the `compare` scenario. */
  panes: Pane[]
  /** How many calls need this person's answer. */
  waiting: number
  hasApprovals: boolean
  /** The id of the latest call that has gone to a second person, in this chat or an earlier one. */
  forApprover?: string
  /** The server may still be at work on a turn, or a call waits. */
  busy: boolean
  /** The settings that the latest message was sent with. */
  sentWith: ToolSettings
  send: (text: string) => void
  stop: () => void
  /** Begins another chat. Of this one, only a call for a second person goes on. */
  open: (scenario?: Scenario) => void
}

/** Runs the demo's chat. Both panes share one store, which tells their calls apart by scope. */
export function useDemoChat(store: ConfirmationStore, settings: ToolSettings): DemoChat {
  const [address, setAddress] = useState(readAddress)
  const [sentWith, setSentWith] = useState(settings)
  const optionsFor = (model: string): SseChatOptions => ({
    url: api.chatUrl,
    confirmUrl: api.confirmUrl,
    historyUrl: hasRealServer ? `${api.chatUrl}?model=${model}` : undefined,
    session: address.session,
    store,
    body: { model, confirm_tool_calls: settings.confirm, disabled_tools: settings.disabled },
  })
  const first = useSseChat(optionsFor('model-a'))
  const second = useSseChat(optionsFor('model-b'))
  const panes = address.scenario?.id === 'compare' ? [first, second] : [first]
  const waiting = useSyncExternalStore(
    store.watch,
    () => store.list().filter(({ status, approvers }) => status === 'pending' && !approvers).length,
  )

  function stop(): void {
    for (const pane of panes) pane.stop()
  }

  function post(text: string): void {
    for (const pane of panes) void pane.sendMessage({ text })
  }

  function send(text: string): void {
    setSentWith(settings)
    post(text)
  }

  function open(scenario?: Scenario): void {
    // The panes let go of their own turns, and know which of them to stop.
    const own = new Set(panes.flatMap(({ messages }) => messages.map(({ id }) => id)))
    for (const { scope, approvers } of store.list()) {
      if (!own.has(scope) && !approvers) store.dropScope(scope)
    }
    setSentWith(settings)
    setAddress(newAddress(scenario))
  }

  // StrictMode runs effects twice, and a scenario must start once.
  const started = useRef<ChatAddress>(undefined)
  useEffect(() => {
    if (started.current === address) return
    started.current = address
    writeAddress(address)
    if (address.scenario && !address.resumed) post(address.scenario.prompt)
  })

  const hasApprovals = useSyncExternalStore(store.watch, () => store.list().length > 0)
  const inThisChat = useSyncExternalStore(
    store.watch,
    () => store.list().findLast(({ approvers }) => approvers)?.approvalId,
  )
  const [forApprover, setForApprover] = useState(inThisChat)
  if (inThisChat && inThisChat !== forApprover) setForApprover(inThisChat)
  const busy = waiting > 0 || panes.some(({ live }) => live)
  return {
    address,
    panes,
    waiting,
    hasApprovals,
    forApprover,
    busy,
    sentWith,
    send,
    stop,
    open,
  }
}
