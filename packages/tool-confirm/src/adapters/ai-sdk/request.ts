import { readAskReason, readParts } from '../../core/rules/covered-part.ts'
import type { ApprovalRequest, Choice, Declaration } from '../../core/types.ts'
import { isRecord, isText } from '../../core/values.ts'
import { approvalIdOf, recordOn } from '../../protocol/call-record/codec.ts'
import {
  MAY_HAVE_RUN,
  mayHaveRun,
  outcomeInPart,
  toolNameOf,
} from '../../protocol/call-record/part.ts'
import type { Part } from '../../protocol/call-record/types.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'

function checked<Covered extends Pick<Choice, 'parts'>>(covered: Covered): Covered {
  return { ...covered, parts: readParts(covered.parts) }
}

/**
 * With no gate, the SDK sends a tool's title, and `@ai-sdk/mcp` its annotations. A stored history
 * is believed only in the hint that narrows a rule.
 */
function declarationIn({ title, toolMetadata }: Part, isLive: boolean): Declaration | undefined {
  const given = toolMetadata?.annotations
  const annotations = given && (isLive ? given : { destructiveHint: given.destructiveHint })
  return title || annotations ? { title, annotations } : undefined
}

/** What a server adds to an approval. assistant-ui's servers put their question in its `prompt`. */
function describedIn({ approval }: Part): Pick<ApprovalRequest, 'message' | 'facts'> {
  const { descriptor } = approval ?? {}
  const { prompt, ...rest } = isRecord(descriptor) ? descriptor : { prompt: descriptor }
  const facts = isText(prompt) || prompt == null ? rest : { ...rest, prompt }
  const said = [approval?.requestReason, prompt].filter(isText)
  return {
    message: [...new Set(said)].join('\n') || undefined,
    facts: Object.keys(facts).length > 0 ? facts : undefined,
  }
}

/**
 * The store's request for a part. It `isLive` if it has just come in a reply that this page asked
 * for. Any other may have been answered elsewhere, so no rule here answers it.
 */
export function requestFromPart(part: Part, isLive: boolean): ApprovalRequest {
  const { expiresAt, ...offer } = recordOn(part).offer ?? {}
  const outcome = outcomeInPart(part)
  const { message = offer.message, facts = offer.facts } = describedIn(part)
  const isUnsure = !outcome && mayHaveRun(part)
  return {
    accepts: { reason: true },
    declaration: declarationIn(part, isLive),
    ...offer,
    approvalId: approvalIdOf(part)!,
    toolCallId: part.toolCallId,
    toolName: toolNameOf(part),
    needsClick: !isLive,
    args: part.input,
    message,
    facts,
    alwaysAsks: readAskReason(offer.alwaysAsks),
    choices: offer.choices?.map(checked) ?? (isUnsure ? [ALLOW_ONCE, DENY_ONCE] : undefined),
    expiresInMs: (isLive && offer.expiresInMs) || (expiresAt && expiresAt - Date.now()),
    outcome: outcome && { ...outcome, rule: outcome.rule && checked(outcome.rule) },
    // Past the deadline, only the gate can tell whether an earlier allow arrived in time.
    ...(isUnsure && {
      message: MAY_HAVE_RUN,
      messageWhy: { code: 'no-result' },
      expiresInMs: undefined,
    }),
  }
}
