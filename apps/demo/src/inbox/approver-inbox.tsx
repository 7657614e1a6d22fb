import { APPROVER, USER_HEADER } from 'mock-agent/users'
import type { ReactElement } from 'react'
import { ApprovalInbox, type ApprovalInboxProps } from 'tool-confirm/query'
import { api } from '../api.ts'

const headers = { [USER_HEADER]: APPROVER }

/** The calls that wait for finance, as the user who holds that role sees them. */
export function ApproverInbox({ chatUrl }: Pick<ApprovalInboxProps, 'chatUrl'>): ReactElement {
  return <ApprovalInbox confirmUrl={api.confirmUrl} headers={headers} chatUrl={chatUrl} />
}
