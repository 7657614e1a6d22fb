'use client'
import type { ComponentType, ReactElement } from 'react'
import type { CallRef } from '../../core/types.ts'
import { ToolConfirmationControls } from './controls.tsx'

/** Gives a card the controls. The result also takes `scope` and the call's ids, and passes all on. */
export function withToolConfirmation<Props extends object>(
  Card: ComponentType<Props>,
): (props: Props & CallRef) => ReactElement {
  function Confirmed(props: Props & CallRef): ReactElement {
    const { scope, approvalId, toolCallId, occurrence } = props
    return (
      <ToolConfirmationControls {...{ scope, approvalId, toolCallId, occurrence }}>
        <Card {...props} />
      </ToolConfirmationControls>
    )
  }
  Confirmed.displayName = `withToolConfirmation(${Card.displayName ?? Card.name})`
  return Confirmed
}
