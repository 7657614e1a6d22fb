'use client'
import type { Scenario } from 'mock-agent/scenarios'
import { useEffect, useRef, useState, useSyncExternalStore } from 'react'
import type { ConfirmationStore } from 'tool-confirm/core'
import { useSseChat } from 'tool-confirm/sse'
import { api } from './api.ts'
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
  /** How many calls need an answer. */
  waiting: number
  hasApprovals: boolean
  /** A reply is streaming, or a restored call waits. */
  busy: boolean
  /** The settings that the latest message was sent with. */
  sentWith: ToolSettings
  send: (text: string) => void
  stop: () => void
  /** Ends this chat and begins another. */
  open: (scenario?: Scenario) => void
}

/** Runs the demo's chat. Both panes share one store, which tells their calls apart by scope. */
export function useDemoChat(store: ConfirmationStore, settings: ToolSettings): DemoChat {
  const [address, setAddress] = useState(readAddress)
  const [sentWith, setSentWith] = useState(settings)
  const shared = { url: api.chatUrl, confirmUrl: api.confirmUrl, session: address.session, store }
  const body = { confirm_tool_calls: settings.confirm, disabled_tools: settings.disabled }
  const first = useSseChat({ ...shared, body: { ...body, model: 'model-a' } })
  const second = useSseChat({ ...shared, body: { ...body, model: 'model-b' } })
  const panes = address.scenario?.id === 'compare' ? [first, second] : [first]
  const waiting = useSyncExternalStore(
    store.watch,
    () => store.list().filter(({ status }) => status === 'pending').length,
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
    stop()
    for (const { scope } of store.list()) store.dropScope(scope)
    setSentWith(settings)
    setAddress(newAddress(scenario))
  }

  // StrictMode runs effects twice, and a scenario must start once.
  const started = useRef<ChatAddress>(undefined)
  useEffect(() => {
    if (started.current === address) return
    started.current = address
    writeAddress(address)
    if (address.scenario) post(address.scenario.prompt)
  })

  const hasApprovals = useSyncExternalStore(store.watch, () => store.list().length > 0)
  const busy = waiting > 0 || panes.some(({ status }) => status === 'streaming')
  return { address, panes, waiting, hasApprovals, busy, sentWith, send, stop, open }
}
