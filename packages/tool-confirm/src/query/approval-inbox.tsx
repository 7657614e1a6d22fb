'use client'
import { type ReactElement, useContext, useEffect, useState } from 'react'
import { useStore } from 'zustand/react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { getInboxPage, getLinkedCall, type InboxListName, type InboxPage } from '../client/inbox.ts'
import { countInTitle } from '../react/attention/tab-title.ts'
import { Button } from '../react/internal/button.tsx'
import { useLatest } from '../react/internal/use-latest.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { KitContext, useKit } from '../react/provider/context.ts'
import { DescribeContext } from '../react/provider/describe.ts'
import { ToolConfirmationProvider } from '../react/provider/provider.tsx'
import { InboxEntry } from './inbox-entry.tsx'
import { createInboxList } from './inbox-list.ts'
import { NextPage, Panel } from './panel.tsx'
import { isShutOut, type Pages, usePages, useUnlessShutOut } from './use-gate-list.ts'

/** Props of `ApprovalInbox`. */
export interface ApprovalInboxProps extends GateEndpoint {
  /** Shows this one call, for a link in a mail or a chat message. Without it, the whole inbox. */
  approvalId?: string | null
  /** `false` keeps the number of waiting calls out of the tab's title. */
  titleCount?: boolean
  /** The address of a call's chat, for a link on its item. `user` is who asked. */
  chatUrl?: (call: {
    user: string
    session: string
    scope: string
    approvalId: string
  }) => string | undefined
  className?: string
}

const LATER_LISTS = [
  ['requests', 'inboxRequests', 'showMore'],
  ['decisions', 'inboxDecisions', 'showOlder'],
] as const

/** Polls one of the lists. With an id, that one call takes the place of them all. */
function useList(endpoint: GateEndpoint, list: InboxListName, id?: string): Pages<InboxPage> {
  const getPage = (cursor?: string): Promise<InboxPage> =>
    id ? getLinkedCall(endpoint, id) : getInboxPage(endpoint, list, cursor)
  return usePages(endpoint, list, getPage, {
    enabled: list === 'inbox' || !id,
    // The count in the title is for a tab that is not in front.
    refetchIntervalInBackground: list === 'inbox' && !id,
  })
}

/** The three lists. They are polled out of step, so a refusal of one hides them all. */
function useLists(endpoint: GateEndpoint, id?: string): Record<InboxListName, Pages<InboxPage>> {
  const inbox = useList(endpoint, 'inbox', id)
  const requests = useList(endpoint, 'requests', id)
  const decisions = useList(endpoint, 'decisions', id)
  const all = [inbox, requests, decisions]
  return {
    inbox: useUnlessShutOut(inbox, all),
    requests: useUnlessShutOut(requests, all),
    decisions: useUnlessShutOut(decisions, all),
  }
}

function callsIn(data: Pages<InboxPage>['data']): InboxPage['calls'] {
  return data?.pages.flatMap((page) => page.calls) ?? []
}

function Inbox(props: ApprovalInboxProps & { approvalId?: string }): ReactElement {
  const { approvalId, titleCount = true, chatUrl, className, ...endpoint } = props
  const { store, readOnly } = useKit()
  const t = useLabels(queryLabels)
  const latest = useLatest(endpoint)
  // oxlint-disable-next-line react/refs -- it is read when a request is made
  const [list] = useState(() => createInboxList(store, () => latest.current))
  const rows = useStore(list.state)
  const pages = useLists(endpoint, approvalId)
  const { inbox, requests, decisions } = pages
  const failed = Object.values(pages).filter(({ error }) => error)
  const shutOut = failed.find(({ error }) => isShutOut(error!))?.error
  const error = shutOut ?? failed[0]?.error
  useEffect(() => {
    // Whoever signs in next starts with an empty list.
    if (shutOut) return list.reset()
    if (!inbox.data) return
    const later = { requests: callsIn(requests.data), decisions: callsIn(decisions.data) }
    list.update({ inbox: callsIn(inbox.data), ...later })
    // Each reading prompts a look at the calls that are in no list, even if nothing in it is new.
  }, [list, shutOut, inbox.data, inbox.dataUpdatedAt, requests.data, decisions.data])
  useEffect(() => list.reset, [list])

  const count = titleCount && !readOnly ? rows.waiting : 0
  const more = inbox.hasNextPage
  useEffect(() => {
    countInTitle(list, { count, more, t })
    return () => countInTitle(list)
  }, [list, count, more, t])

  const entriesOf = (name: InboxListName): ReactElement[] =>
    rows[name].map((row) => {
      const { user, session_id: session, scope, approval_id: id } = row.item
      const url = chatUrl?.({ user, session, scope, approvalId: id })
      return <InboxEntry key={id} row={row} chatUrl={url} />
    })
  const wasClosed = rows.inbox[0]?.item.approval && (
    <div className="tc-note">{t('inboxClosed')}</div>
  )

  return (
    <Panel
      name="inbox"
      heading={approvalId ? wasClosed : <h2 className="tc-section">{t('inboxWaiting')}</h2>}
      className={className}
      // Until the list has taken in the first page, it must not claim that nothing waits.
      items={rows.hasLoaded ? entriesOf('inbox') : undefined}
      empty={approvalId ? 'inboxGone' : 'inboxEmpty'}
      failure={error}
    >
      <div className="tc-row">
        {error && (
          <Button onClick={() => failed.forEach(({ refetch }) => void refetch())}>
            {t('retry')}
          </Button>
        )}
        {!shutOut && <NextPage of={inbox} label="showMore" />}
        {rows.ended > 0 && !approvalId && (
          <Button intent="quiet" className="tc-end" onClick={list.clearEnded}>
            {t('clearEnded', rows.ended)}
          </Button>
        )}
      </div>
      {LATER_LISTS.filter(([name]) => rows[name].length > 0).map(([name, heading, next]) => (
        <div key={name} className="tc-stack" data-list={name}>
          <h2 className="tc-section">{t(heading)}</h2>
          <ul className="tc-list">{entriesOf(name)}</ul>
          <div className="tc-row">
            <NextPage of={pages[name]} label={next} />
          </div>
        </div>
      ))}
    </Panel>
  )
}

/**
 * What waits for the signed-in person, their own requests, and recent decisions. A provider above
 * it gives it labels and components, but its calls stay out of that provider's store.
 *
 * @example
 * <ApprovalInbox confirmUrl="/api/tool-confirm" chatUrl={({ session }) => `/chats/${session}`} />
 */
export function ApprovalInbox(props: ApprovalInboxProps): ReactElement {
  const outer = useContext(KitContext)
  const approvalId = props.approvalId?.trim() || undefined
  return (
    <ToolConfirmationProvider
      key={JSON.stringify([props.confirmUrl, approvalId])}
      {...outer?.wording}
      readOnly={outer?.readOnly}
      armDelayMs={outer?.armDelayMs}
      describe={useContext(DescribeContext)}
      slots={outer?.slots}
    >
      <Inbox {...props} approvalId={approvalId} />
    </ToolConfirmationProvider>
  )
}
