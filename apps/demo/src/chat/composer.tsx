'use client'
import { ArrowUp, Square } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react'

const MODIFIER = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl'

interface ComposerProps {
  busy: boolean
  onSend: (text: string) => void
  onStop: () => void
}

/** The message box. It stays usable while a reply streams or a call waits. */
export function Composer({ busy, onSend, onStop }: ComposerProps): ReactElement {
  const [draft, setDraft] = useState('')
  const field = useRef<HTMLTextAreaElement>(null)
  const text = draft.trim()

  function send(): void {
    field.current?.focus()
    if (!text) return
    setDraft('')
    onSend(text)
  }

  function stop(): void {
    field.current?.focus()
    onStop()
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Safari ends a composition before its Enter arrives, and marks that key with code 229.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey
    if (event.key !== 'Enter' || composing || modified) return
    event.preventDefault()
    send()
  }

  return (
    <div className="mx-auto w-full max-w-180 px-4 pb-3 sm:px-6">
      <div className="flex items-end gap-1.5 rounded-2xl border bg-raised p-2 shadow-sm has-[textarea:focus]:border-soft">
        <textarea
          ref={field}
          rows={1}
          dir="auto"
          aria-label="Message"
          placeholder="Give the agent a task"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
          className="field-sizing-content max-h-40 min-w-0 flex-1 resize-none px-2 py-1 text-base/6 outline-hidden placeholder:text-soft sm:text-[15px]/6"
        />
        {busy && (
          <button
            type="button"
            onClick={stop}
            className="flex h-8 items-center gap-1.5 rounded-[10px] border px-2.5 text-[13px] font-medium hover:bg-wash"
          >
            <Square className="size-2.5 fill-current" />
            Stop
          </button>
        )}
        <button
          type="button"
          aria-label="Send"
          aria-disabled={!text}
          onClick={send}
          className="grid size-8 place-items-center rounded-[10px] bg-ink text-page aria-disabled:bg-wash aria-disabled:text-soft"
        >
          <ArrowUp />
        </button>
      </div>
      <div className="mt-2 flex justify-center px-2 text-xs text-soft">
        <p>Tools are simulated. Nothing touches your machine.</p>
        <p className="ms-auto max-xl:hidden pointer-coarse:hidden">
          <kbd className="font-sans font-medium">{MODIFIER}+Shift+Enter</kbd> allows the call in
          view
        </p>
      </div>
    </div>
  )
}
