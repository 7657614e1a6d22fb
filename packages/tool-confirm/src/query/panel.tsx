'use client'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '../react/internal/button.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { useThrownText } from '../react/labels/use-reason-text.ts'
import { isShutOut, type Pages } from './use-gate-list.ts'

interface PanelProps {
  name: 'rules' | 'audit' | 'inbox'
  /** Drawn above the items. */
  heading?: ReactNode
  className?: string
  /** `undefined` until they have loaded. */
  items: ReactElement[] | undefined
  /** Shown for a list that has loaded and has no items. */
  empty: keyof typeof queryLabels
  /** Why the latest attempt to load them failed. */
  failure?: Error | null
  /** Anything else that is wrong, in words. */
  problem?: string
  children?: ReactNode
}

/** A list that the server owns. A failed refresh says so, and keeps the items unless they are denied. */
export function Panel(props: PanelProps): ReactElement {
  const { name, className = '', empty, failure, children } = props
  const t = useLabels(queryLabels)
  const cause = useThrownText(failure)
  const error = failure ? `${t('loadFailed')} ${cause}` : props.problem
  const items = failure && isShutOut(failure) ? undefined : props.items
  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- hosts restyle fieldsets
      role="group"
      aria-label={t(`${name}Title`)}
      tabIndex={-1}
      className={`tc-root tc-stack ${className}`}
      data-tool-confirm={name}
    >
      {props.heading}
      {!!items?.length && <ul className="tc-list">{items}</ul>}
      {!items?.length && !error && (
        <div className="tc-placeholder">
          <span className={items ? 'tc-note' : 'tc-status tc-busy'}>
            {items ? t(empty) : t('loading')}
          </span>
        </div>
      )}
      {error && (
        <div role="alert" className="tc-placeholder tc-error">
          {error}
        </div>
      )}
      {children}
    </div>
  )
}

/** The button that loads a list's next page, if it has one. */
export function NextPage({ of, label }: { of: Pages; label: 'showMore' | 'showOlder' }): ReactNode {
  const t = useLabels(queryLabels)
  if (!of.hasNextPage) return null
  return (
    <Button busy={of.isFetchingNextPage} onClick={() => void of.fetchNextPage()}>
      {t(label)}
    </Button>
  )
}
