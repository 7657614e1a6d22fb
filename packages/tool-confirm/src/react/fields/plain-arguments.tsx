'use client'
import { type ReactElement, type ReactNode, useState } from 'react'
import { parsed } from '../../core/values.ts'
import { hasArguments } from '../../core/words/fields.ts'
import { Button } from '../internal/button.tsx'
import { useLabels } from '../labels/use-labels.ts'
import type { ArgumentsProps } from '../provider/slots.ts'
import { textOf } from '../text/call-text.ts'
import { Copyable } from '../text/copyable.tsx'
import { Fields } from './fields.tsx'

interface WithRawJsonProps {
  args: unknown
  /** Draws the JSON, in place of plain text. */
  draw?: (json: string) => ReactNode
  children: ReactNode
}

/** A drawing of some arguments, with their JSON one press away. */
export function WithRawJson({ args, draw, children }: WithRawJsonProps): ReactElement | null {
  const t = useLabels()
  const [raw, setRaw] = useState(false)
  if (!hasArguments(parsed(args))) return null
  return (
    <div className="tc-stack tc-arguments">
      <Button
        intent="quiet"
        className="tc-raw"
        title={t('rawJson')}
        aria-label={t('rawJson')}
        aria-expanded={raw}
        onClick={() => setRaw(!raw)}
      >
        <svg className="tc-icon" width={16} viewBox="0 0 16 16" aria-hidden="true">
          <path d="M6 2.5c-3.5 0-.5 5.5-3.5 5.5 3 0 0 5.5 3.5 5.5m4-11c3.5 0 .5 5.5 3.5 5.5-3 0 0 5.5-3.5 5.5" />
        </svg>
      </Button>
      {children}
      {raw && <Copyable text={textOf(args)} draw={draw} />}
    </div>
  )
}

/** The default of the `Arguments` slot. */
export function PlainArguments({ args, declaration, fields }: ArgumentsProps): ReactElement {
  return (
    <WithRawJson args={args}>
      <Fields args={args} declaration={declaration} fields={fields} />
    </WithRawJson>
  )
}
