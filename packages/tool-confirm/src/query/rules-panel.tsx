'use client'
import { type ReactElement, useSyncExternalStore } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import type { Rule } from '../core/types.ts'
import { useKit } from '../react/provider/context.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { useReasonText } from '../react/labels/use-reason-text.ts'
import { Panel } from './panel.tsx'
import { RuleItem } from './rule-item.tsx'
import { useRefreshOnChange, useRules } from './use-gate-list.ts'
import { useRevokeRule } from './use-revoke-rule.ts'

/** Props of `RulesPanel`. Without `confirmUrl`, it shows the store's local rules. */
export interface RulesPanelProps extends Partial<GateEndpoint> {
  /** The open chat, so that its rules can be told from those of other chats. */
  session?: string
  className?: string
}

type Look = Pick<RulesPanelProps, 'session' | 'className'>

interface RuleListProps extends Look {
  rules: readonly Rule[] | undefined
  failure?: Error | null
  problem?: string
  revoke: (id: string) => unknown
}

const unknownYet = (): undefined => undefined

function RuleList({ rules, revoke, session, ...panel }: RuleListProps): ReactElement {
  const items = rules?.map((rule) => (
    <RuleItem key={rule.id} rule={rule} session={session} revoke={revoke} />
  ))
  return <Panel name="rules" empty="noRules" items={items} {...panel} />
}

function LocalRules(props: Look): ReactElement {
  const t = useLabels(queryLabels)
  const { subscribe, list, errorWhy, revoke } = useKit().store.rules
  const rules = useSyncExternalStore(subscribe, list, unknownYet)
  const why = useSyncExternalStore(subscribe, errorWhy, unknownYet)
  const error = useReasonText(undefined, why)
  const problem = why && t('rulesUnusable', { error })
  return <RuleList {...props} rules={rules} problem={problem} revoke={revoke} />
}

function GateRules({ endpoint, ...props }: Look & { endpoint: GateEndpoint }): ReactElement {
  const { data, error, refetch } = useRules(endpoint)
  const revoke = useRevokeRule(endpoint)
  useRefreshOnChange(refetch)
  return <RuleList {...props} rules={data} failure={error} revoke={revoke} />
}

/** Lists what has been always-allowed or blocked, and revokes it. */
export function RulesPanel({ confirmUrl, fetch, headers, ...look }: RulesPanelProps): ReactElement {
  if (!confirmUrl) return <LocalRules {...look} />
  return <GateRules {...look} endpoint={{ confirmUrl, fetch, headers }} />
}
