'use client'
import type { ReactElement } from 'react'
import type { ConfirmationStore } from 'tool-confirm'
import { AuditLog, RulesPanel } from 'tool-confirm/query'
import { api, hasRealServer } from '../api.ts'
import { Section } from '../section.tsx'
import { ExecutionList } from './execution-list.tsx'
import { FaultPicker } from './fault-picker.tsx'
import { useServerState } from './use-server-state.ts'

interface ServerPaneProps {
  store: ConfirmationStore
  session: string
}

function RunsAndFaults({ store }: Pick<ServerPaneProps, 'store'>): ReactElement {
  const { state, unreachable, setFault } = useServerState(store)
  return (
    <>
      <Section title="Run by the server" detail={hasRealServer ? 'Node' : 'Mocked in this tab'}>
        {unreachable && <p className="mb-2 text-bad">The server is not answering.</p>}
        {state && <ExecutionList executions={state.executions} />}
      </Section>
      <Section title="Inject a fault">
        <FaultPicker fault={state?.fault ?? 'none'} onChange={setFault} />
      </Section>
    </>
  )
}

/** The server's own account of what happened, to hold against the cards. */
export function ServerPane({ store, session }: ServerPaneProps): ReactElement {
  return (
    <>
      <RunsAndFaults store={store} />
      <Section title="Rules">
        <RulesPanel confirmUrl={api.confirmUrl} session={session} />
      </Section>
      <Section title="Audit log">
        <AuditLog confirmUrl={api.confirmUrl} />
      </Section>
    </>
  )
}
