'use client'
import type { ComponentType, ReactElement } from 'react'
import type { ToolPart } from '../core/tool-part.ts'
import type { Approval } from '../core/types.ts'
import { argsToRun, fieldsOf, textOf } from '../react/text/call-text.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { useReasonText } from '../react/labels/use-reason-text.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Name } from '../react/text/name.tsx'
import { type ArgumentsKind, RichArguments } from './arguments.tsx'
import { CARD_STATES, cardState } from './card-state.ts'
import { DescribedTitle } from './described-title.tsx'
import { Icon, type IconName } from './icons.tsx'
import { type ResultProps, TextResult } from './results.tsx'

/** What every card is given. */
export interface CardProps {
  part: ToolPart
  /** `undefined` for a call that is not gated. */
  approval?: Approval
}

interface CardFrameProps extends CardProps {
  icon: IconName
  /** Left out, the title is the tool's name. */
  title?: keyof typeof cardLabels
  kind?: ArgumentsKind
  Result?: ComponentType<ResultProps>
}

/** A built-in card: heading, arguments and result. A gated call is drawn from its approval. */
export function CardFrame(props: CardFrameProps): ReactElement {
  const { part, approval, icon, title, kind, Result = TextResult } = props
  const t = useLabels(cardLabels)
  const { toolName } = approval ?? part
  const server = approval?.server ?? part.server
  const args = approval ? argsToRun(approval) : part.args
  const state = cardState(part, approval)
  const [label, style] = CARD_STATES[state]
  const mayHaveRun = ['allowed', 'running', 'done', 'failed', 'unknown', 'interrupted'].includes(
    state,
  )
  const reason = useReasonText(undefined, part.why)
  // A refusal has no record to explain it where the server never asked.
  const isRefusal = state === 'not-run' && !approval?.why
  const result = mayHaveRun || isRefusal ? reason || part.result : undefined
  const Shown = state === 'done' && !reason ? Result : TextResult
  // Of a call that was stopped while it was being written, only this much exists.
  const isUnfinished = state === 'preparing' || (!approval && fieldsOf(args).length === 0)

  return (
    <div className="tc-root tc-tool">
      <div className="tc-row tc-heading">
        <Icon name={icon} />
        {approval && <DescribedTitle approval={approval} />}
        {title || !toolName ? (
          <span className="tc-title">{t(title ?? 'fallbackTitle')}</span>
        ) : (
          <Name className="tc-title" text={toolName} />
        )}
        {server && <Name className="tc-tag" text={server} />}
        <span className={`tc-status ${style}`}>{t(label)}</span>
      </div>
      {isUnfinished && part.argsText ? (
        <Copyable text={part.argsText} />
      ) : (
        <RichArguments toolName={toolName} args={args} kind={kind} />
      )}
      {mayHaveRun && part.output && !textOf(result).includes(part.output.trim()) && (
        <TextResult result={part.output} args={args} label="output" />
      )}
      {result != null && result !== '' && <Shown result={result} args={args} />}
    </div>
  )
}
