'use client'
import type { ReactElement } from 'react'
import { type DeclaredArgs, type FieldHints, fieldsOf } from '../../core/words/fields.ts'
import { mainValues } from '../../core/words/main-values.ts'
import { Button } from '../internal/button.tsx'
import { useLabels, useWording } from '../labels/use-labels.ts'
import { marked } from '../text/hidden-characters.tsx'

interface BriefProps extends DeclaredArgs {
  toolName: string
  fields?: FieldHints
  unfolded: boolean
  onChange: (unfolded: boolean) => void
}

/** The rest of a decided call's one line: its main values, and the button that unfolds them all. */
export function Brief(props: BriefProps): ReactElement | null {
  const { toolName, unfolded, onChange } = props
  const t = useLabels()
  const { locale } = useWording()
  const fields = fieldsOf(props, props.fields)
  if (fields.length === 0) return null
  const values = mainValues(fields, locale)
  return (
    <div className="tc-brief">
      <div translate="no" suppressHydrationWarning>
        {!unfolded && marked(values)}
      </div>
      <Button
        intent="quiet"
        className="tc-expander"
        about={`${toolName} ${values}`}
        aria-expanded={unfolded}
        onClick={() => onChange(!unfolded)}
      >
        {t('details')}
      </Button>
    </div>
  )
}
