'use client'
import { type ReactElement, useId } from 'react'
import { clip } from '../../core/words/clip.ts'
import { amountText } from '../../core/words/converted.ts'
import type { Field } from '../../core/words/fields.ts'
import { useApprovalContext } from '../approval/approval-context.ts'
import { Alert } from '../internal/alert.tsx'
import { pickerLabels } from '../labels/picker-labels.ts'
import { useLabels, useWording } from '../labels/use-labels.ts'
import { quotable } from '../text/call-text.ts'
import { Verbatim } from '../text/names.tsx'
import { type Condition, isFreeable, limitOf, takesLimit } from './form-state.ts'
import { SelectRow } from './select-row.tsx'

interface ArgumentRowProps {
  field: Field
  condition: Condition
  onChange: (condition: Condition) => void
}

/** The card above has all of a value. Here it is only a reminder. */
const VALUE_LENGTH = 40

/** What one argument of a later call must be. */
export function ArgumentRow({ field, condition, onChange }: ArgumentRowProps): ReactElement {
  const t = useLabels(pickerLabels)
  const { locale } = useWording()
  const { approval } = useApprovalContext()
  const errorId = useId()
  const label = quotable(field.label)
  const options: [Condition['is'], string][] = [['same', t('pickSame')]]
  if (isFreeable(approval, field)) {
    if (takesLimit(field)) options.push(['upTo', t('pickUpTo')])
    options.push(['any', t('pickAny')])
  }
  const limit = limitOf(field, condition)
  const isWrong = condition.is === 'upTo' && limit === undefined
  const { value, hint } = field
  const isPlain = typeof value === 'string' || typeof value === 'number'
  const plain = isPlain && quotable(clip(`${value}`, VALUE_LENGTH))
  const shown = {
    same: amountText(field, locale) ?? plain,
    upTo: amountText({ value: limit, hint }, locale),
    any: undefined,
  }[condition.is]
  return (
    <SelectRow
      isVerbatim
      label={label}
      value={condition.is}
      options={options}
      onChange={(is) => onChange({ ...condition, is })}
    >
      {condition.is === 'upTo' && (
        <input
          type="number"
          min={0}
          step="any"
          className="tc-input"
          aria-label={t('pickLimit', { name: label })}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? errorId : undefined}
          value={condition.limit}
          onChange={({ target }) => onChange({ ...condition, limit: target.value })}
          // Enter would submit a form of the host's around the card.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      {shown && <Verbatim>{shown}</Verbatim>}
      <Alert id={errorId}>{isWrong && t('pickBadLimit')}</Alert>
    </SelectRow>
  )
}
