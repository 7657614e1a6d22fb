'use client'
import { useState } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { AnswerDetails, Approval, CallRef, Choice } from '../../core/types.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import type { Translate } from '../labels/labels.ts'
import { useKit } from '../provider/context.ts'
import { useDescription } from '../provider/describe.ts'
import { spokenCall } from '../text/call-text.ts'
import type { RuleWords } from '../text/part-text.ts'
import { executionText, statusText } from '../text/status-text.ts'
import { choiceText, coverageOf } from './choice-text.ts'
import { useCall } from './use-call.ts'

interface WordedChoice extends Choice {
  /** The text for its button. */
  text: string
  /** For a remembering choice: what it covers and for how long, with a line for each part. */
  coversText?: string
}

interface ApprovalHandle {
  /** `undefined` for a call that is not gated. */
  approval: Approval | undefined
  /** The choices to draw: none once the call has ended, and none for a viewer. */
  choices: WordedChoice[]
  /** Where the call stands, in words. Empty for a call that is not gated. */
  statusText: string
  /** Of hidden characters, look-alike hosts and danger. */
  warnings: string[]
  /** Answers with one of `choices`. Never rejects: a failure lands in `approval.error`. */
  decide: (choiceId: string, details?: AnswerDetails) => Promise<void>
  undo: () => void
  retry: () => Promise<void>
  /** Attach to the element that holds your buttons, so `PendingApprovals` adds no second set. */
  ref: (element: HTMLElement | null) => void
}

function worded(choice: Choice, approval: Approval, t: Translate, words: RuleWords): WordedChoice {
  const coverage = coverageOf(choice, approval, t, words)
  const coversText = coverage && [coverage.sentence, ...coverage.items].join('\n')
  return { ...choice, text: choiceText(choice, approval, t), coversText }
}

function fullStatus(approval: Approval, t: Translate, readOnly: boolean): string {
  return [statusText(approval, t, readOnly), executionText(approval, t)].filter(Boolean).join(' · ')
}

/** One call's approval, its text and the ways to answer it, for building other controls. */
export function useApproval(call: CallRef): ApprovalHandle {
  const { store, registry, t, readOnly, wording } = useKit()
  const approval = useCall(call)
  const description = useDescription(approval)
  const { danger, fields } = description
  const words = { ...approval, fields, locale: wording.locale }
  const [element, ref] = useState<HTMLElement | null>(null)
  const { scope } = call
  const approvalId = approval?.approvalId
  const waits = isOpen(approval?.status)
  useBrowserLayoutEffect(() => {
    if (!approvalId || !element) return undefined
    return registry.claim({ call: { scope, approvalId }, element, danger, ended: !waits })
  }, [registry, scope, approvalId, element, danger, waits])

  const own = readOnly ? undefined : approval
  return {
    approval,
    choices: own && waits ? own.choices.map((choice) => worded(choice, own, t, words)) : [],
    statusText: approval ? fullStatus(approval, t, readOnly) : '',
    warnings: approval ? spokenCall(approval, t, description).warnings : [],
    decide: async (choiceId, details) => own && store.decide(own, choiceId, details),
    undo: () => own && store.undo(own),
    retry: async () => own && store.retry(own),
    ref,
  }
}
