import { USER_HEADER } from 'mock-agent/users'
import type { ReactElement } from 'react'
import { ApprovalInbox, type ApprovalInboxProps } from 'tool-confirm/query'
import { api } from '../api.ts'

type UserInboxProps = Omit<ApprovalInboxProps, 'confirmUrl'> & { user: string }

/** The inbox as one of the demo's users sees it. */
export function UserInbox({ user, ...props }: UserInboxProps): ReactElement {
  const headers = { [USER_HEADER]: user }
  return <ApprovalInbox key={user} confirmUrl={api.confirmUrl} headers={headers} {...props} />
}
