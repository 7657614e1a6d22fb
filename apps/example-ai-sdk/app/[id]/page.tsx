import type { ReactElement } from 'react'
import { pickModel } from '../../lib/model.ts'
import { chats } from '../../lib/state.ts'
import { ChatList } from './chat-list.tsx'
import { Chat } from './chat.tsx'

export default async function Page({
  params,
}: {
  params: Promise<{ id: string }>
}): Promise<ReactElement> {
  const { id } = await params
  const { messages = [], outbox = [] } = chats.get(id) ?? {}
  return (
    <div className="page">
      <header>
        <h1>tool-confirm with the AI SDK</h1>
        <span className="muted">{pickModel().modelId}</span>
      </header>
      <ChatList current={id} />
      <Chat key={id} id={id} messages={messages} />
      <aside>
        <h2>Outbox</h2>
        <p className="muted">Each run of the tool adds a line here. No real email is sent.</p>
        <ol>
          {outbox.map(({ to, subject }, index) => (
            <li key={index} data-sent={to}>
              {to}
              <div className="muted">{subject}</div>
            </li>
          ))}
        </ol>
      </aside>
    </div>
  )
}
