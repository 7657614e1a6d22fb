/** Who a request comes from, and the roles in which that user may approve other people's calls. */
export interface Person {
  user: string
  roles: string[]
}

/** The header that stands in for a sign-in. Anyone can set it, which only a demo can afford. */
export const USER_HEADER = 'x-demo-user'

/** The user who chats. */
export const ASKER = 'demo'

/** The user who holds the role `finance`. */
export const APPROVER = 'finance-lead'

/** The query of the Node server's page for one call. */
export const linkTo = (approvalId: string): string => `?view=inbox&id=${approvalId}`

/** The user that a request names, or else the one who chats. */
export function signedIn(request: Request): Person {
  const user = request.headers.get(USER_HEADER) ?? ASKER
  return { user, roles: user === APPROVER ? ['finance'] : [] }
}
