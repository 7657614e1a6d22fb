import { memo, type ReactElement, use } from 'react'
import { ToolGroup } from 'tool-confirm'
import { ToolCard } from 'tool-confirm/cards'
import type { ToolPart } from 'tool-confirm/core'
import type { SseMessage } from 'tool-confirm/sse'
import { EventCard } from './event-card.tsx'
import { OwnCard, UsesOwnCards } from './own-card.tsx'

const KitCard = memo(ToolCard)
const CARDS = { create_event: EventCard }
/** Drawn nowhere, to show that `PendingApprovals` catches a call with no card. */
const CARDLESS_TOOL = 'save_memory'

/** A message as texts and runs of neighbouring tool calls. */
function blocksOf({ parts }: SseMessage): (string | ToolPart[])[] {
  const blocks: (string | ToolPart[])[] = []
  for (const part of parts) {
    const last = blocks.at(-1)
    if (part.type === 'text') blocks.push(part.text)
    else if (part.toolName === CARDLESS_TOOL) continue
    else if (Array.isArray(last)) last.push(part)
    else blocks.push([part])
  }
  return blocks
}

function Text({ text }: { text: string }): ReactElement {
  return (
    <p dir="auto" className="text-[15px]/6 wrap-anywhere whitespace-pre-wrap">
      {text.split(/`([^`]+)`/).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <code key={index} className="rounded-sm bg-ink/7 px-1 py-0.5 text-[13px]">
            {piece}
          </code>
        ),
      )}
    </p>
  )
}

function Calls({ scope, parts }: { scope: string; parts: ToolPart[] }): ReactElement {
  const Card = use(UsesOwnCards) ? OwnCard : KitCard
  const cards = parts.map((part, index) => (
    <Card key={index} scope={scope} part={part} cards={CARDS} />
  ))
  if (parts.length === 1) return <>{cards}</>
  return (
    <ToolGroup scope={scope} calls={parts}>
      {cards}
    </ToolGroup>
  )
}

/** One message. Its id is the scope of its tool calls. */
export function Message({ message }: { message: SseMessage }): ReactElement {
  const look =
    message.role === 'user'
      ? 'max-w-[85%] self-end rounded-2xl bg-wash px-3.5 py-2'
      : 'flex flex-col gap-3.5 empty:hidden'
  return (
    <div data-role={message.role} className={look}>
      {blocksOf(message).map((block, index) =>
        typeof block === 'string' ? (
          <Text key={index} text={block} />
        ) : (
          <Calls key={index} scope={message.id} parts={block} />
        ),
      )}
    </div>
  )
}
