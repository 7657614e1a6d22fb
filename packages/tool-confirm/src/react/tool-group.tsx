'use client'
import { type ReactElement, type ReactNode, useRef } from 'react'
import { Button } from './button.tsx'
import { useKit } from './context.ts'
import { useArming } from './use-arming.ts'
import { type ToolGroupOptions, useGroup } from './use-tool-group.ts'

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
  const { calls, title, className = '', children } = props
  const { t } = useKit()
  const { open, setOpen, waiting, arrivals, answerAll } = useGroup(props)
  const arming = useArming(`${calls.length} ${arrivals}`)
  const heading = useRef<HTMLDivElement>(null)

  const answer = (effect: 'allow' | 'deny'): void => {
    heading.current!.querySelector('button')!.focus({ preventScroll: true })
    answerAll(effect)
  }

  return (
    <div className={`tc-group ${className}`} data-tool-confirm="group">
      <div className="tc-root tc-row" ref={heading}>
        <Button
          className="tc-link tc-disclosure"
          aria-expanded={open}
          busy={waiting > 0}
          onClick={() => setOpen(!open)}
        >
          {title ?? t('toolCalls', calls.length)}
        </Button>
        {waiting > 0 && <span className="tc-status tc-waiting">{t('waiting', waiting)}</span>}
      </div>
      <div className="tc-members" hidden={!open}>
        {children}
      </div>
      {waiting > 1 && (
        <div className="tc-root tc-row" {...arming}>
          <Button onClick={() => answer('allow')}>{t('allowAll')}</Button>
          <Button onClick={() => answer('deny')}>{t('denyAll')}</Button>
        </div>
      )}
    </div>
  )
}
