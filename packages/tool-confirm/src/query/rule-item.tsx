'use client'
import type { ReactElement } from 'react'
import { pinnedArgumentsOf } from '../core/rules/describe.ts'
import type { Declaration, Rule } from '../core/types.ts'
import { isRecord } from '../core/values.ts'
import { Alert } from '../react/internal/alert.tsx'
import { Button } from '../react/internal/button.tsx'
import { clip } from '../core/words/clip.ts'
import type { LabelName } from '../react/labels/labels.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Fields } from '../react/fields/fields.tsx'
import { coversText, partTexts } from '../react/text/part-text.ts'
import { RuleFacts } from '../react/text/rule-note.tsx'
import { useKit } from '../react/provider/context.ts'
import { Names } from '../react/text/names.tsx'
import { usePressGuard } from '../react/internal/use-press-guard.ts'
import { useRevoke } from '../react/revoke/use-revoke.ts'
import { usePartialDescription, useRuleFields } from './use-partial-description.ts'

interface RuleItemProps {
  rule: Rule
  session: string | undefined
  revoke: (id: string) => unknown
}

function lifetimeOf(rule: Rule, session?: string): keyof typeof queryLabels | LabelName {
  if (rule.session === undefined) return 'inEveryChat'
  if (session === undefined) return 'inOneChat'
  return rule.session === session ? 'inThisChat' : 'inAnotherChat'
}

/** The titles that a rule has kept of its tool's declaration. */
function declarationIn({ toolName, match }: Rule): Declaration {
  const { title, titles = {} } = match.parts[0] ?? {}
  const properties = Object.entries(titles).map(([key, label]) => [key, { title: label }])
  return { title: toolName && title, inputSchema: { properties: Object.fromEntries(properties) } }
}

/** One rule: what it covers, where it holds, and its Revoke button. */
export function RuleItem({ rule, session, revoke }: RuleItemProps): ReactElement {
  const t = useLabels(queryLabels)
  const { readOnly, wording } = useKit()
  const { busy, error, start } = useRevoke(rule.id)
  const guard = usePressGuard(rule.id)
  const { effect, toolName, server, covers, match } = rule
  const allows = effect === 'allow'
  const lifetime = t(lifetimeOf(rule, session))
  const isWholeTool = match.parts[0]?.kind === 'tool'
  // A backend of the host's own may give only words.
  const hasParts = match.parts.length > 0
  const isRetired = hasParts && match.parts.every(({ kind }) => kind === 'retired')
  const text = isWholeTool ? t('everyCall') : covers
  const pinned = pinnedArgumentsOf(rule)
  const declaration = declarationIn(rule)
  // A title that quoted a limit would read as if every call had that amount.
  const { title } = usePartialDescription(rule, isRecord(pinned) ? pinned : {})
  const fields = useRuleFields(rule, match.parts[0], pinned)
  const words = { fields, locale: wording.locale }
  // A sentence cuts a long command short, and here all of it must be within reach.
  const fits = match.parts.every((part) => clip(part.text ?? '') === (part.text ?? ''))
  const inWords = hasParts && fits && !isWholeTool ? match.parts : undefined
  const name = inWords ? coversText({ ...rule, parts: inWords }, t, words) : text

  return (
    <li className="tc-stack">
      <div className="tc-row" {...guard.props}>
        <div className="tc-row tc-names">
          <Names
            title={title}
            toolName={clip(toolName)}
            server={server && clip(server)}
            declaration={declaration}
          />
        </div>
        {!readOnly && (
          <Button
            className="tc-end"
            about={[clip(toolName), clip(name), lifetime].filter(Boolean).join(', ')}
            busy={busy}
            onClick={() => void start(revoke)}
          >
            {t('revoke')}
          </Button>
        )}
      </div>
      {inWords ? (
        <div translate="no">
          {partTexts(inWords, t, words).map((part, index) => (
            <div key={index}>{part}</div>
          ))}
        </div>
      ) : (
        <Copyable text={text} prose={isWholeTool} />
      )}
      {pinned !== undefined && <Fields args={pinned} declaration={declaration} fields={fields} />}
      <div className="tc-row">
        {isRetired || rule.times === 0 ? (
          <span className="tc-status">{t('ruleRetired')}</span>
        ) : (
          <span className={`tc-status ${allows ? 'tc-allowed' : 'tc-denied'}`}>
            {t(allows ? 'ruleAllows' : 'ruleBlocks')}
          </span>
        )}
        <RuleFacts rule={rule} where={lifetime} />
      </div>
      <Alert>{error}</Alert>
    </li>
  )
}
