'use client'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '../internal/button.tsx'
import { useKit } from '../provider/context.ts'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { type ToolGroupOptions, useToolGroup } from './use-tool-group.ts'

/** Props of `ToolGroup`. */
export interface ToolGroupProps extends ToolGroupOptions {
  /** Replaces the count of calls in the heading. */
  title?: ReactNode
  /** Added to the root of the group. */
  className?: string
  /** The members' cards. They stay mounted while the group is closed. */
  children?: ReactNode
}

/** Collapsible tool cards that open, and stay open, while one of them waits. */
export function ToolGroup(props: ToolGroupProps): ReactElement {
  const { calls, title, className, children } = props
  const { t } = useKit()
  const { open, setOpen, waiting, toAnswer, allowAll, denyAll } = useToolGroup(props)
  const count = t('toolCalls', calls.length)
  // `allowAll` changes whenever the calls that it would cover do.
  const guard = usePressGuard(allowAll)

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- hosts restyle fieldsets
      role="group"
      aria-label={count}
      tabIndex={-1}
      className={className}
      data-tool-confirm="group"
    >
      <div className="tc-root tc-row">
        <Button
          intent="quiet"
          className="tc-expander"
          aria-expanded={open}
          busy={waiting > 0}
          onClick={() => setOpen(!open)}
        >
          {title ?? count}
        </Button>
        {waiting > 0 && <span className="tc-status tc-waiting">{t('waiting', waiting)}</span>}
      </div>
      <div className="tc-members" hidden={!open}>
        {children}
      </div>
      {toAnswer > 1 && (
        <div className="tc-root tc-row" {...guard.props}>
          <Button onClick={allowAll}>{t('allowAll')}</Button>
          <Button onClick={denyAll}>{t('denyAll')}</Button>
        </div>
      )}
    </div>
  )
}
