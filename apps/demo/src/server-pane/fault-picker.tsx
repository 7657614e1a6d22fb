import type { Fault } from 'mock-agent'
import type { ReactElement } from 'react'
import { Segments } from '../segments.tsx'

const FAULTS: { id: Fault; label: string; effect: string }[] = [
  { id: 'none', label: 'None', effect: 'Your answers reach the gate.' },
  { id: '500', label: '500', effect: 'Your answers get a server error.' },
  { id: 'offline', label: 'Offline', effect: 'Nothing reaches the gate: no answer, and no Stop.' },
  { id: 'slow', label: 'Slow', effect: 'Your answers take 2.5 seconds to arrive.' },
]

interface FaultPickerProps {
  /** The fault that the server says is on. */
  fault: Fault
  onChange: (fault: Fault) => void
}

/** Chooses what goes wrong on the way to the gate. */
export function FaultPicker({ fault, onChange }: FaultPickerProps): ReactElement {
  return (
    <>
      <Segments options={FAULTS} chosen={fault} onChange={onChange} />
      <p className={`mt-2 text-xs ${fault === 'none' ? 'text-soft' : 'text-accent'}`}>
        {FAULTS.find(({ id }) => id === fault)?.effect}
      </p>
    </>
  )
}
