'use client'
import { forwardRef, useRef, useState } from 'react'
import { Alert } from '../internal/alert.tsx'
import { Boundary } from '../internal/boundary.tsx'
import { Button } from '../internal/button.tsx'
import { useOnDemand } from '../internal/use-on-demand.ts'
import { useKit } from '../provider/context.ts'
import { Verbatim } from '../text/names.tsx'
import { missedText } from '../text/part-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { lateForms } from './late-forms.ts'
import { mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'

/**
 * A Change link that opens the picker of how far Always allow reaches. Where a rule came close to
 * answering the call, it first says why that rule did not.
 */
export const Picker = forwardRef<HTMLDivElement, PartProps>(function Picker(props, ref) {
  const { t } = useKit()
  const { approval, takesAnswer, name, words } = useApprovalContext()
  const [isOpened, setOpened] = useState(false)
  const link = useRef<HTMLElement>(undefined)
  // Only the form says what a staged pick covers.
  const isOpen = takesAnswer && (isOpened || !!(approval.reach ?? approval.times))
  const { loaded, failed } = useOnDemand(lateForms, isOpen)
  if (!takesAnswer || !approval.picks || !mainChoices(approval.choices).always) return null

  function close(): void {
    setOpened(false)
    link.current?.focus()
  }

  const { missed } = approval.picks
  const failure = <Alert>{t('pickerFailed')}</Alert>
  return (
    <PartElement name="picker" look="tc-picker" given={props} givenRef={ref}>
      {missed && <Verbatim look="tc-note tc-missed">{missedText(missed, t, words)}</Verbatim>}{' '}
      <Button
        intent="quiet"
        about={name}
        aria-expanded={isOpen}
        onClick={({ currentTarget }) => {
          link.current = currentTarget
          setOpened(!isOpen)
        }}
      >
        {t('change')}
      </Button>
      {isOpen && loaded && (
        <Boundary fallback={failure}>
          <loaded.PickerForm onClose={close} />
        </Boundary>
      )}
      {isOpen && !loaded && failed && failure}
    </PartElement>
  )
})
