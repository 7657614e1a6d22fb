'use client'
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import { remembersAllow } from '../../core/rules/matching.ts'
import { isRecord, parsed } from '../../core/values.ts'
import { amountText } from '../../core/words/converted.ts'
import { fieldsOf } from '../../core/words/fields.ts'
import { useApprovalContext } from '../approval/approval-context.ts'
import { coverageOf } from '../approval/choice-text.ts'
import { CoverageNote } from '../approval/covers.tsx'
import { mainChoices } from '../approval/main-choices.ts'
import { useDraft } from '../approval/use-draft.ts'
import { Button } from '../internal/button.tsx'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { pickerLabels } from '../labels/picker-labels.ts'
import { useLabels } from '../labels/use-labels.ts'
import { useKit } from '../provider/context.ts'
import { quotable } from '../text/call-text.ts'
import { ArgumentRow } from './argument-row.tsx'
import {
  callsOffered,
  firstForm,
  type Form,
  pickOf,
  rowsAboveLimit,
  type Subject,
} from './form-state.ts'
import { SelectRow } from './select-row.tsx'

const PLACES = { session: 'inThisChat', always: 'inEveryChat' } as const
const COUNTS = [0, 1, 2, 3, 5, 10, 25, 100]

function useSubject(): Subject {
  const { approval, fields } = useApprovalContext()
  const args = parsed(approval.args)
  const usual = mainChoices(approval.choices).always!
  return isRecord(args)
    ? { approval, usual, args, rows: fieldsOf(approval, fields) }
    : { approval, usual, args: {}, rows: [] }
}

/** Asks which calls a rule covers, where and how often, and says in words what that comes to. */
export function PickerForm({ onClose }: { onClose: () => void }): ReactElement {
  const t = useLabels(pickerLabels)
  const { store } = useKit()
  const { approval, danger, name, setPicking, words } = useApprovalContext()
  const guard = usePressGuard()
  const [editing] = useDraft(approval, 'editing')
  const subject = useSubject()
  const [form, setForm] = useState(() => firstForm(subject))
  const change = (changed: Partial<Form>): void => setForm({ ...form, ...changed })

  const places = approval.choices.filter(remembersAllow)
  const choice = places.find(({ id }) => id === form.choiceId) ?? subject.usual
  const calls = callsOffered(subject)
  const counts = [...new Set([...COUNTS, form.times])].sort((a, b) => a - b)
  const pick = pickOf(form, subject)
  const coverage = pick && coverageOf({ ...choice, ...pick }, approval, t, words, t('pickRule'))
  const widens = pick?.reach && pick.reach !== 'exact'
  const risk = widens && (approval.picks?.warns ?? (danger ? 'destructive' : undefined))
  const isGiven = !!(approval.reach ?? approval.times) || approval.status === 'sending'

  useBrowserLayoutEffect(() => {
    setPicking(true)
    return () => setPicking(false)
  }, [setPicking])

  const frame = useRef<HTMLDivElement>(null)
  const opensGiven = useRef(isGiven)
  // On a phone the form opens below the fold, and Change would seem to do nothing.
  useEffect(() => {
    if (!opensGiven.current) frame.current?.scrollIntoView?.({ block: 'nearest' })
  }, [])

  function save(): void {
    void store.decide(approval, choice.id, { reach: pick!.reach, times: form.times || undefined })
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    // A dialog around the card stays open.
    event.preventDefault()
    event.stopPropagation()
    onClose()
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- the key comes from the controls within
    <div ref={frame} className="tc-more tc-pick" onKeyDown={closeOnEscape}>
      <fieldset disabled={isGiven}>
        <legend className="tc-title">{t('pickTitle')}</legend>
        {calls.length > 1 && (
          <SelectRow
            label={t('pickCalls')}
            value={form.calls}
            options={calls.map((kind) => [kind, t(`pickCalls_${kind}`)])}
            onChange={(kind) => change({ calls: kind })}
          />
        )}
        {form.calls === 'arguments' &&
          subject.rows.map((row) => (
            <ArgumentRow
              key={row.key}
              field={row}
              condition={form.conditions.get(row.key)!}
              onChange={(to) => change({ conditions: new Map(form.conditions).set(row.key, to) })}
            />
          ))}
        <SelectRow
          label={t('pickWhere')}
          value={choice.id}
          options={places.map(({ id, remember }) => [id, t(PLACES[remember!])])}
          onChange={(choiceId) => change({ choiceId })}
        />
        <SelectRow
          label={t('pickHowOften')}
          value={form.times}
          options={counts.map((times) => [times, times ? t('pickTimes', times) : t('pickNoCount')])}
          onChange={(times) => change({ times })}
        />
      </fieldset>
      <div className="tc-stack" aria-live="polite">
        {coverage && <CoverageNote {...coverage} />}
        {!!approval.picks?.missed?.differs.length && <div className="tc-note">{t('pickAdds')}</div>}
        {rowsAboveLimit(form, subject).map((row) => (
          <div key={row.key} className="tc-warning">
            {t('pickAboveLimit', {
              name: quotable(row.label),
              value: amountText(row, words.locale) ?? String(row.value),
              choice: t('pickSave'),
            })}
          </div>
        ))}
        {risk && <div className="tc-warning">{t(`pickWarns_${risk}`)}</div>}
      </div>
      <div className="tc-row" {...guard.props}>
        <Button
          intent={risk || danger ? 'danger' : 'primary'}
          about={name}
          busy={!pick || editing || isGiven}
          onClick={save}
        >
          {t('pickSave')}
        </Button>
        <Button intent="quiet" busy={isGiven} onClick={onClose}>
          {t('cancelEdit')}
        </Button>
      </div>
    </div>
  )
}
