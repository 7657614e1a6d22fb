import Link from 'next/link'
import type { ReactElement } from 'react'
import { chats, type Saved } from '../../lib/chats.ts'

function titleOf({ messages }: Saved): string {
  return messages[0]?.parts.find((part) => part.type === 'text')?.text ?? 'Untitled'
}

/** Every chat that the server has, newest first. */
export function ChatList({ current }: { current: string }): ReactElement {
  return (
    <nav aria-label="Chats">
      <a className="plain" href="/">
        New chat
      </a>
      {[...chats].toReversed().map(([id, chat]) => (
        <Link key={id} href={`/${id}`} prefetch={false} aria-current={id === current && 'page'}>
          {titleOf(chat)}
        </Link>
      ))}
    </nav>
  )
}
