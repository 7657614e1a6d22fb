'use client'
import type { ReactElement, ReactNode } from 'react'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'

interface PanelProps {
  name: 'rules' | 'audit'
  title: string
  className?: string
  /** `undefined` until they have loaded. */
  items: ReactElement[] | undefined
  /** Shown for a list that has loaded and has no items. */
  empty: string
  error?: string
  children?: ReactNode
}

/** A list that the server owns. A failed refresh keeps the items, and says that it failed. */
export function Panel({
  name,
  title,
  className = '',
  items,
  empty,
  error,
  children,
}: PanelProps): ReactElement {
  const t = useLabels(queryLabels)
  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- hosts restyle fieldsets
      role="group"
      aria-label={title}
      tabIndex={-1}
      className={`tc-root tc-stack ${className}`}
      data-tool-confirm={name}
    >
      {error && (
        <div role="alert" className="tc-error">
          {error}
        </div>
      )}
      {items?.length ? (
        <ul className="tc-list">{items}</ul>
      ) : (
        !error && <div className="tc-note">{items ? empty : t('loading')}</div>
      )}
      {children}
    </div>
  )
}
