'use client'
import { type ToolCallMessagePart, useAuiState } from '@assistant-ui/react'
import type { ReactElement, ReactNode } from 'react'
import type { CallRef } from '../../core/types.ts'
import { ToolConfirmationControls } from '../../react/controls/controls.tsx'
import { ToolGroup } from '../../react/group/tool-group.tsx'

/** Props of `ConfirmToolPart`. */
export interface ConfirmToolPartProps {
  /** A tool call, or a group of `MessagePrimitive.GroupedParts`. */
  part: Pick<ToolCallMessagePart, 'toolCallId'> | { indices: readonly number[] }
  /** Turn off only if the card itself shows the tool and all its arguments. */
  showPreview?: boolean
  /** Added to the root of the controls, or of the group. */
  className?: string
  /** The call's card, or the group's members. */
  children?: ReactNode
}

type Parts = readonly Partial<Pick<ToolCallMessagePart, 'toolCallId' | 'approval'>>[]

function callAt(parts: Parts, index: number): Omit<CallRef, 'scope'> {
  const { toolCallId, approval } = parts[index] ?? {}
  const occurrence = parts.slice(0, index).filter((part) => part.toolCallId === toolCallId).length
  return { toolCallId, occurrence, approvalId: approval?.id }
}

/** Puts the controls under a tool call's card, or makes a group that opens while a member waits. */
export function ConfirmToolPart({ part, ...props }: ConfirmToolPartProps): ReactElement {
  const scope = useAuiState((state) => state.message.id)
  // As text, so that the message's other parts can stream without drawing this one again.
  const calls = JSON.parse(
    useAuiState((state) => {
      const { parts } = state.message
      const indices = 'indices' in part ? part.indices : [parts.indexOf(state.part)]
      return JSON.stringify(
        indices.map((index) => callAt(parts as Parts, index)).filter((call) => call.toolCallId),
      )
    }),
  ) as CallRef[]
  return 'indices' in part ? (
    <ToolGroup {...props} scope={scope} calls={calls} />
  ) : (
    <ToolConfirmationControls {...props} {...calls[0]} scope={scope} />
  )
}
