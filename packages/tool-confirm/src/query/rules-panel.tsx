'use client'
import { useQuery } from '@tanstack/react-query'
import { type ReactElement, useSyncExternalStore } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import type { Rule } from '../core/types.ts'
import { useKit } from '../react/provider/context.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { getRules, queryKeyOf } from './gate-api.ts'
import { loadFailure, Panel } from './panel.tsx'
import { RuleItem } from './rule-item.tsx'
import { REFRESH_MS, useRefreshOnChange } from './use-refresh.ts'
import { useRevokeRule } from './use-revoke-rule.ts'

/** Props of `RulesPanel`. Without `confirmUrl`, it shows the store's local rules. */
export interface RulesPanelProps extends Partial<GateEndpoint> {
  /** The open chat, so that its rules can be told from those of other chats. */
  session?: string
  className?: string
}

interface RuleListProps extends Pick<RulesPanelProps, 'session' | 'className'> {
  rules: readonly Rule[] | undefined
  error: string | undefined
  revoke: (id: string) => unknown
}

const unknownYet = (): undefined => undefined

function RuleList({ rules, error, revoke, session, className }: RuleListProps): ReactElement {
  const t = useLabels(queryLabels)
  const items = rules?.map((rule) => (
    <RuleItem key={rule.id} rule={rule} session={session} revoke={revoke} />
  ))
  return (
    <Panel
      name="rules"
      title={t('rulesTitle')}
      empty={t('noRules')}
      items={items}
      error={error}
      className={className}
    />
  )
}

function LocalRules({ session, className }: RulesPanelProps): ReactElement {
  const t = useLabels(queryLabels)
  const { subscribe, list, error: readError, revoke } = useKit().store.rules
  const rules = useSyncExternalStore(subscribe, list, unknownYet)
  const error = useSyncExternalStore(subscribe, readError, unknownYet)
  return (
    <RuleList
      rules={rules}
      error={error && t('rulesUnusable', { error: t.received(error) })}
      revoke={revoke}
      session={session}
      className={className}
    />
  )
}

function GateRules({
  session,
  className,
  ...endpoint
}: RulesPanelProps & GateEndpoint): ReactElement {
  const t = useLabels(queryLabels)
  const revoke = useRevokeRule(endpoint)
  const {
    data: rules,
    error,
    refetch,
  } = useQuery({
    queryKey: queryKeyOf(endpoint, 'rules'),
    queryFn: () => getRules(endpoint),
    refetchInterval: REFRESH_MS,
    networkMode: 'always',
    retry: false,
  })
  useRefreshOnChange(refetch)
  return (
    <RuleList
      error={loadFailure(error, t)}
      rules={rules}
      revoke={revoke}
      session={session}
      className={className}
    />
  )
}

/** Lists what has been always-allowed or blocked, and revokes it. */
export function RulesPanel(props: RulesPanelProps): ReactElement {
  const { confirmUrl } = props
  return confirmUrl ? <GateRules {...props} confirmUrl={confirmUrl} /> : <LocalRules {...props} />
}
