'use client'
import { type ComponentType, type ReactElement, useState } from 'react'
import { isOpen } from '../core/approval/status.ts'
import type { ToolPart } from '../core/tool-part.ts'
import type { Approval } from '../core/types.ts'
import { parsed } from '../core/values.ts'
import { hasArguments } from '../core/words/fields.ts'
import { Brief } from '../react/fields/brief.tsx'
import { argsToRun, spokenCall, textOf } from '../react/text/call-text.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { useReasonText } from '../react/labels/use-reason-text.ts'
import { useDescription } from '../react/provider/describe.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Names } from '../react/text/names.tsx'
import { type ArgumentsKind, leadIn, RichArguments } from './arguments.tsx'
import { CARD_STATES, cardState } from './card-state.ts'
import { Icon, type IconName } from './icons.tsx'
import { type ResultProps, TextResult } from './results.tsx'

const MAY_HAVE_RUN = ['allowed', 'running', 'done', 'failed', 'unknown', 'interrupted']

/** What every card is given. */
export interface CardProps {
  part: ToolPart
  /** `undefined` for a call that is not gated. */
  approval?: Approval
}

interface CardFrameProps extends CardProps {
  icon: IconName
  /** Left out, the title is the tool's name in words. */
  title?: keyof typeof cardLabels
  kind?: ArgumentsKind
  Result?: ComponentType<ResultProps>
}

/** A built-in card: heading, arguments and result. A gated call is drawn from its approval. */
export function CardFrame(props: CardFrameProps): ReactElement {
  const { part, approval, icon, title, kind, Result = TextResult } = props
  const t = useLabels(cardLabels)
  const { toolName } = approval ?? part
  const args = approval ? argsToRun(approval) : part.args
  const declaration = approval?.declaration
  const { title: described, fields } = useDescription(approval)
  const names = { toolName, server: approval?.server ?? part.server, declaration }
  const call = { toolName, args, declaration, fields }
  // A decided call is one line, unless it is a command, code or a diff.
  const isBrief = !!approval && !isOpen(approval.status) && !kind && !leadIn(toolName, args)
  const [unfolded = isBrief && spokenCall(approval, t).warnings.length > 0, setUnfolded] =
    useState<boolean>()
  const kitsWord = title || !toolName ? t(title ?? 'fallbackTitle') : undefined
  const state = cardState(part, approval)
  const [label, style] = CARD_STATES[state]
  const mayHaveRun = MAY_HAVE_RUN.includes(state)
  const reason = useReasonText(undefined, part.why)
  // A refusal has no record to explain it where the server never asked.
  const isRefusal = state === 'not-run' && !approval?.why
  const result = mayHaveRun || isRefusal ? reason || part.result : undefined
  const Shown = state === 'done' && !reason ? Result : TextResult
  // Of a call that was stopped while it was being written, only this much exists.
  const isUnfinished = state === 'preparing' || (!approval && !hasArguments(parsed(args)))

  return (
    <div className="tc-root tc-tool">
      <div className="tc-row tc-heading">
        <div className="tc-row tc-names">
          <Icon name={icon} />
          <Names {...names} title={described} label={kitsWord} />
          {isBrief && <Brief {...call} unfolded={unfolded} onChange={setUnfolded} />}
        </div>
        <span className={`tc-status ${style}`}>{t(label)}</span>
      </div>
      {isUnfinished && part.argsText ? (
        <Copyable text={part.argsText} />
      ) : (
        (unfolded || !isBrief) && <RichArguments {...call} kind={kind} />
      )}
      {mayHaveRun && part.output && !textOf(result).includes(part.output.trim()) && (
        <TextResult result={part.output} args={args} label="output" />
      )}
      {result != null && result !== '' && <Shown result={result} args={args} />}
    </div>
  )
}
