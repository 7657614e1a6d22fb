'use client'
import type { ReactElement, ReactNode } from 'react'
import { thrownText } from '../react/labels/error-text.ts'
import type { Translate } from '../react/labels/labels.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'

interface PanelProps {
  name: 'rules' | 'audit' | 'inbox'
  title: string
  className?: string
  /** `undefined` until they have loaded. */
  items: ReactElement[] | undefined
  /** Shown for a list that has loaded and has no items. */
  empty: string
  error?: string
  children?: ReactNode
}

/** That a list could not be loaded, and why. */
export function loadFailure(error: Error | null, t: Translate<'loadFailed'>): string | undefined {
  return error ? `${t('loadFailed')} ${thrownText(error, t)}` : undefined
}

/** A list that the server owns. A failed refresh keeps the items in place, and says that it failed. */
export function Panel(props: PanelProps): ReactElement {
  const { name, title, className = '', items, empty, error, children } = props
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
      {items?.length ? (
        <ul className="tc-list">{items}</ul>
      ) : (
        !error && (
          <div className="tc-placeholder">
            <span className={items ? 'tc-note' : 'tc-status tc-busy'}>
              {items ? empty : t('loading')}
            </span>
          </div>
        )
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
