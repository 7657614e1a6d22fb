'use client'
import { type ComponentType, memo, type ReactElement } from 'react'
import type { ToolPart } from '../core/tool-part.ts'
import type { Approval } from '../core/types.ts'
import { ToolConfirmationControls } from '../react/controls/controls.tsx'
import { useCall } from '../react/approval/use-call.ts'
import { BY_NAME, FallbackCard } from './built-in-cards.tsx'
import type { CardProps } from './card-frame.tsx'
import { useShownPart } from './use-shown-part.ts'

type Card = ComponentType<CardProps>

const BUILT_IN = new Set<Card>([...BY_NAME.values(), FallbackCard])

/** Props of `ToolCard`. */
export interface ToolCardProps {
  /** The run that made the call: one assistant turn. */
  scope: string
  /** The call, as it is in the message. */
  part: ToolPart
  /** Your own cards, or built-in ones under other names, by tool name. */
  cards?: Record<string, Card>
  /** Added to the root of a built-in card, or to the controls under your own. */
  className?: string
}

const Wrapped = memo(function Wrapped(
  props: Omit<ToolCardProps, 'cards'> & { Card: Card; approval: Approval | undefined },
): ReactElement {
  const { scope, part, approval, Card, className = '' } = props
  const builtIn = BUILT_IN.has(Card)
  const controls = (
    <ToolConfirmationControls
      scope={scope}
      approvalId={approval?.approvalId}
      showPreview={!builtIn}
      variant={builtIn ? 'card' : undefined}
      className={builtIn ? undefined : className}
    >
      <Card part={part} approval={approval} />
    </ToolConfirmationControls>
  )
  if (!builtIn) return controls
  return (
    <div className={`tc-root tc-card ${className}`} data-tool-confirm="card">
      {controls}
    </div>
  )
})

/** Draws a call with your card, a built-in one or the fallback, and gives it the controls. */
export function ToolCard({ scope, part: given, cards, className }: ToolCardProps): ReactElement {
  const part = useShownPart(scope, given)
  const { approvalId, toolCallId, occurrence } = part
  const approval = useCall({ scope, approvalId, toolCallId, occurrence })
  const { toolName } = approval ?? part
  const custom = cards && Object.hasOwn(cards, toolName) ? cards[toolName] : undefined
  // An MCP server may name its tool anything, and must not borrow a built-in card's look.
  const builtIn = (approval?.server ?? part.server) ? undefined : BY_NAME.get(toolName)
  const Card = custom ?? builtIn ?? FallbackCard
  return <Wrapped scope={scope} part={part} approval={approval} Card={Card} className={className} />
}
