'use client'
import { memo, type ReactElement, useCallback, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import {
  createConfirmationStore,
  RevokeProvider,
  ToolConfirmationProvider,
  useApprovalShortcuts,
  useWaitingAlert,
} from 'tool-confirm'
import { richPreview } from 'tool-confirm/cards'
import { de, en, es, fr, ja, zh } from 'tool-confirm/locales'
import { useApprovalSync, useRevokeRule } from 'tool-confirm/query'
import { api, hasRealServer } from './api.ts'
import { Chat } from './chat/chat.tsx'
import { UsesOwnCards } from './chat/own-card.tsx'
import { describe } from './describe.ts'
import { Header, type View } from './header.tsx'
import { InboxPage } from './inbox/inbox-page.tsx'
import { InboxSection } from './inbox/inbox-section.tsx'
import type { LanguagePickerProps } from './language-picker.tsx'
import { savedLanguage } from './language.ts'
import { Section } from './section.tsx'
import { ServerPane } from './server-pane/server-pane.tsx'
import { ScenarioList } from './sidebar/scenario-list.tsx'
import { Switch } from './sidebar/switch.tsx'
import { ToolsSection } from './sidebar/tools-section.tsx'
import { timing } from './timing.ts'
import { type DemoChat, type ToolSettings, useDemoChat } from './use-demo-chat.ts'

const store = createConfirmationStore()
const isInboxPage = hasRealServer && new URLSearchParams(location.search).get('view') === 'inbox'
const LABELS = { en, de, es, fr, ja, zh }
const SIDE = 'relative min-h-0 divide-y overflow-y-auto bg-panel'

// The workspace draws again for each piece of a reply, and what surrounds the chat need not.
const Still = {
  Header: memo(Header),
  ToolsSection: memo(ToolsSection),
  ScenarioList: memo(ScenarioList),
  InboxSection: memo(InboxSection),
  ServerPane: memo(ServerPane),
}

function Workspace(picker: LanguagePickerProps): ReactElement {
  const [settings, setSettings] = useState<ToolSettings>({ confirm: true, disabled: [] })
  const [view, setView] = useState<View>('Chat')
  const [isInline, setInline] = useState(false)
  const chatColumn = useRef<HTMLElement>(null)
  const chat = useDemoChat(store, settings)
  useApprovalSync({ confirmUrl: api.confirmUrl, store, session: chat.address.session })
  useWaitingAlert()
  useApprovalShortcuts()

  const latest = useRef(chat)
  useEffect(() => void (latest.current = chat))
  const open = useCallback<DemoChat['open']>((scenario) => {
    latest.current.open(scenario)
    flushSync(() => setView('Chat'))
    // The button that was pressed may be gone now.
    chatColumn.current?.focus()
  }, [])
  const newChat = useCallback(() => open(), [open])
  const narrow = (own: View): string => (view === own ? '' : 'max-lg:hidden')

  return (
    <div className="flex h-dvh flex-col">
      <Still.Header
        view={view}
        onView={setView}
        waiting={chat.waiting}
        onNewChat={newChat}
        {...picker}
      />
      <main className="grid min-h-0 flex-1 grid-cols-1 grid-rows-1 lg:grid-cols-[15.5rem_minmax(0,1fr)_20rem]">
        <section
          ref={chatColumn}
          aria-label="Chat"
          tabIndex={-1}
          className={`flex min-h-0 flex-col outline-none ${narrow('Chat')}`}
        >
          <UsesOwnCards value={isInline}>
            <Chat chat={chat} onScenario={open} />
          </UsesOwnCards>
        </section>
        <div className={`${SIDE} lg:col-start-1 lg:row-start-1 lg:border-e ${narrow('Tools')}`}>
          <Still.ToolsSection
            settings={settings}
            onChange={setSettings}
            running={chat.busy ? chat.sentWith : undefined}
          />
          <Section title="Cards">
            <Switch label="Inline variant" checked={isInline} onChange={setInline} />
            <p className="text-xs text-soft">
              {isInline
                ? 'The app’s own cards, with the kit’s buttons.'
                : 'The kit draws each call.'}
            </p>
          </Section>
          <Still.ScenarioList current={chat.address.scenario} onPick={open} />
        </div>
        <div className={`${SIDE} lg:border-s ${narrow('Server')}`}>
          {chat.forApprover && <Still.InboxSection approvalId={chat.forApprover} />}
          <Still.ServerPane store={store} session={chat.address.session} />
        </div>
      </main>
    </div>
  )
}

/** The whole demo. It needs a `QueryClientProvider` above it. */
export function App(): ReactElement {
  const [language, setLanguage] = useState(savedLanguage)
  const revokeRule = useRevokeRule({ confirmUrl: api.confirmUrl })
  return (
    <ToolConfirmationProvider
      store={store}
      preview={richPreview}
      describe={describe}
      labels={LABELS[language]}
      locale={language}
      armDelayMs={timing.armDelayMs}
    >
      <RevokeProvider onRevokeRule={revokeRule}>
        {isInboxPage ? <InboxPage /> : <Workspace language={language} onLanguage={setLanguage} />}
      </RevokeProvider>
    </ToolConfirmationProvider>
  )
}
