import type { ComponentProps, ReactElement } from 'react'
import type { CallRef } from 'tool-confirm'
import * as Approval from 'tool-confirm/parts'

function Pill({ filled, ...props }: ComponentProps<'button'> & { filled?: boolean }): ReactElement {
  const style = {
    padding: '6px 16px',
    border: '2px solid #5b35d5',
    borderRadius: 999,
    background: filled ? '#5b35d5' : 'none',
    color: filled ? '#fff' : 'inherit',
    font: 'inherit',
  }
  return <button {...props} style={style} />
}

/** A host's own controls, made of the kit's parts and the host's button. */
export function OwnControls(call: CallRef): ReactElement {
  return (
    <Approval.Root {...call} style={{ display: 'grid', gap: 12 }}>
      <Approval.Preview />
      <Approval.Notices />
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <Approval.Choice id="allow_once" render={<Pill filled />} />
        <Approval.Choice id="allow_session" render={<Pill />} />
        <Approval.Choice id="deny_once" render={<Pill />} />
      </div>
      <Approval.Covers />
      <Approval.Progress />
      <Approval.Record />
    </Approval.Root>
  )
}
