import type { ReactElement } from 'react'
import { chats } from '../../lib/chats.ts'
import { pickModel } from '../../lib/model.ts'
import { ChatList } from './chat-list.tsx'
import { Chat } from './chat.tsx'

export default async function Page({
  params,
}: {
  params: Promise<{ id: string }>
}): Promise<ReactElement> {
  const { id } = await params
  const { messages = [], outbox = [], approvalIds = [] } = chats.get(id) ?? {}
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
        <p className="muted">Each run of a tool adds a line here. Nothing real is sent.</p>
        <ol>
          {outbox.map(({ to, subject }, index) => (
            <li key={index} data-sent={to}>
              {to}
              <div className="muted">{subject}</div>
            </li>
          ))}
        </ol>
        {approvalIds.length > 0 && (
          <>
            <h2>Approvals</h2>
            <p className="muted">
              Finance would get these links by mail. Close this chat, or go on with it, and then
              answer as finance.
            </p>
            <ol>
              {approvalIds.map((approvalId) => (
                <li key={approvalId}>
                  <a href={`/approvals?id=${approvalId}`} target="_blank">
                    Review the refund
                  </a>
                </li>
              ))}
            </ol>
          </>
        )}
      </aside>
    </div>
  )
}
