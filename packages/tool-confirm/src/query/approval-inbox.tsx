'use client'
import { useInfiniteQuery } from '@tanstack/react-query'
import { type ReactElement, useContext, useEffect, useState, useSyncExternalStore } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { getInbox } from '../client/inbox.ts'
import { Button } from '../react/internal/button.tsx'
import { useLatest } from '../react/internal/use-latest.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { KitContext, useKit } from '../react/provider/context.ts'
import { DescribeContext } from '../react/provider/describe.ts'
import { ToolConfirmationProvider } from '../react/provider/provider.tsx'
import { InboxEntry } from './inbox-entry.tsx'
import { createInboxList } from './inbox-list.ts'
import { Panel } from './panel.tsx'
import { isShutOut, useListOptions } from './use-gate-list.ts'

/** Props of `ApprovalInbox`. */
export interface ApprovalInboxProps extends GateEndpoint {
  /** The address of a call's chat, for a link on its item. `user` is who asked. */
  chatUrl?: (call: {
    user: string
    session: string
    scope: string
    approvalId: string
  }) => string | undefined
  className?: string
}

function Inbox({ chatUrl, className, ...endpoint }: ApprovalInboxProps): ReactElement {
  const { store } = useKit()
  const t = useLabels(queryLabels)
  const latest = useLatest(endpoint)
  // oxlint-disable-next-line react/refs -- it is read when a request is made
  const [list] = useState(() => createInboxList(store, () => latest.current))
  const { rows, ended } = useSyncExternalStore(list.subscribe, list.read, list.read)
  const query = useInfiniteQuery({
    ...useListOptions(endpoint, 'inbox'),
    queryFn: ({ pageParam }) => getInbox(endpoint, { cursor: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
  })
  const { data, dataUpdatedAt, error, hasNextPage } = query
  useEffect(() => {
    if (data) list.update(data.pages.flatMap((page) => page.calls))
  }, [list, data, dataUpdatedAt])
  // Whoever signs in next starts with an empty list.
  const shutOut = !!error && isShutOut(error)
  useEffect(() => list.reset, [list, shutOut])

  // Until the list has taken in the first page, it must not claim that nothing waits.
  const [first] = data?.pages[0]?.calls ?? []
  const isLoading = !data || (rows.length === 0 && !!first && !list.knows(first))
  const entries = rows.map((row) => {
    const { user, session, scope } = row.item
    const { approvalId } = row.call
    const url = chatUrl?.({ user, session, scope, approvalId })
    return <InboxEntry key={approvalId} row={row} chatUrl={url} />
  })
  return (
    <Panel
      name="inbox"
      title={t('inboxTitle')}
      className={className}
      items={isLoading ? undefined : entries}
      empty={t('inboxEmpty')}
      failure={error}
    >
      <div className="tc-row">
        {error && <Button onClick={() => void query.refetch()}>{t('retry')}</Button>}
        {hasNextPage && (
          <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            {t('showMore')}
          </Button>
        )}
        {ended > 0 && (
          <Button intent="quiet" className="tc-end" onClick={list.clearEnded}>
            {t('clearEnded', ended)}
          </Button>
        )}
      </div>
    </Panel>
  )
}

/**
 * The calls that the signed-in person may decide for others, oldest first. A provider above it
 * gives it labels and components, but its calls stay out of that provider's store.
 *
 * @example
 * <ApprovalInbox confirmUrl="/api/tool-confirm" chatUrl={({ session }) => `/chats/${session}`} />
 */
export function ApprovalInbox(props: ApprovalInboxProps): ReactElement {
  const outer = useContext(KitContext)
  return (
    <ToolConfirmationProvider
      key={props.confirmUrl}
      {...outer?.wording}
      readOnly={outer?.readOnly}
      armDelayMs={outer?.armDelayMs}
      describe={useContext(DescribeContext)}
      slots={outer?.slots}
    >
      <Inbox {...props} />
    </ToolConfirmationProvider>
  )
}
