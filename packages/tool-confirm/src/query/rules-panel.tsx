'use client'
import { useQuery } from '@tanstack/react-query'
import { type ReactElement, useState, useSyncExternalStore } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import type { Rule } from '../core/types.ts'
import { useKit } from '../react/provider/context.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { useReasonText } from '../react/labels/use-reason-text.ts'
import { rulesGetter } from './gate-api.ts'
import { Panel } from './panel.tsx'
import { RuleItem } from './rule-item.tsx'
import { useListOptions, useRefreshOnChange } from './use-gate-list.ts'
import { useRevokeRule } from './use-revoke-rule.ts'

/** Props of `RulesPanel`. Without `confirmUrl`, it shows the store's local rules. */
export interface RulesPanelProps extends Partial<GateEndpoint> {
  /** The open chat, so that its rules can be told from those of other chats. */
  session?: string
  className?: string
}

interface RuleListProps extends Pick<RulesPanelProps, 'session' | 'className'> {
  rules: readonly Rule[] | undefined
  failure?: Error | null
  problem?: string
  revoke: (id: string) => unknown
}

const unknownYet = (): undefined => undefined

function RuleList({ rules, revoke, session, ...panel }: RuleListProps): ReactElement {
  const t = useLabels(queryLabels)
  const items = rules?.map((rule) => (
    <RuleItem key={rule.id} rule={rule} session={session} revoke={revoke} />
  ))
  return (
    <Panel name="rules" title={t('rulesTitle')} empty={t('noRules')} items={items} {...panel} />
  )
}

function LocalRules({ session, className }: RulesPanelProps): ReactElement {
  const t = useLabels(queryLabels)
  const { subscribe, list, errorWhy, revoke } = useKit().store.rules
  const rules = useSyncExternalStore(subscribe, list, unknownYet)
  const why = useSyncExternalStore(subscribe, errorWhy, unknownYet)
  const error = useReasonText(undefined, why)
  return (
    <RuleList
      rules={rules}
      problem={why && t('rulesUnusable', { error })}
      revoke={revoke}
      session={session}
      className={className}
    />
  )
}

function GateRules(props: RulesPanelProps & GateEndpoint): ReactElement {
  const { session, className, ...endpoint } = props
  const revoke = useRevokeRule(endpoint)
  const options = useListOptions(endpoint, 'rules')
  const [getRules] = useState(rulesGetter)
  const { data, error, refetch } = useQuery({ ...options, queryFn: () => getRules(endpoint) })
  useRefreshOnChange(refetch)
  return <RuleList rules={data} failure={error} revoke={revoke} {...{ session, className }} />
}

/** Lists what has been always-allowed or blocked, and revokes it. */
export function RulesPanel(props: RulesPanelProps): ReactElement {
  const { confirmUrl } = props
  return confirmUrl ? <GateRules {...props} confirmUrl={confirmUrl} /> : <LocalRules {...props} />
}
