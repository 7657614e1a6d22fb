import { standardChoices } from '../approval/choices.ts'
import { isOpen } from '../approval/status.ts'
import { declarationOver, readDeclaration, statesEffect } from '../declaration.ts'
import type { Grant } from '../rules/grants.ts'
import type { ApprovalRequest, Choice } from '../types.ts'
import type { Entry, StoreContext } from './state.ts'

/** What a request offers, and what its remembering allow would match. */
interface Offer extends Pick<ApprovalRequest, 'alwaysAsks' | 'declaration' | 'picks'> {
  choices: Choice[]
  untilReload?: boolean
  grant?: Grant
}

/** A request's own choices, or else the store's. Without the matcher, no allow is remembered. */
export function offerFor(
  context: StoreContext,
  request: ApprovalRequest,
  session: string | undefined,
): Offer {
  const { matcher, askTests, ruleBook, declared } = context
  const { toolName, choices } = request
  const own = declared()?.get(toolName)
  const declaration = declarationOver(readDeclaration(request.declaration), own)
  // A gate offers a server's reads only where its host has declared them.
  const hostDeclared =
    statesEffect(own) || choices?.some(({ parts }) => parts?.some(({ kind }) => kind === 'reads'))
  const call = { ...request, declaration, hostDeclared }
  if (choices) {
    const { alwaysAsks } = request
    return { choices, alwaysAsks, declaration, grant: matcher.loaded?.grantOf(call) }
  }
  const mustAsk = [...askTests].some((test) => test(request))
  const grant = mustAsk ? undefined : matcher.loaded?.grantOf(call)
  const reason = mustAsk ? 'policy' : grant?.alwaysAsks
  const canRemember = toolName ? { session: !!session, always: ruleBook.isDurable() } : {}
  // Where nothing could be remembered anyway, the call is not the reason.
  const alwaysAsks = canRemember.session || canRemember.always ? reason : undefined
  const offer = { choices: standardChoices(toolName, grant, canRemember), alwaysAsks, declaration }
  const picks = request.outcome
    ? undefined
    : matcher.loaded?.localPicks(context, { ...request, ...offer, session }, grant)
  return { ...offer, picks, untilReload: !canRemember.always || undefined, grant }
}

/** Loads the matcher if waiting calls lack it, and then completes their offers. */
export function awaitMatcher(context: StoreContext, asked: Entry[]): void {
  const { matcher, awaitingMatcher } = context
  for (const entry of matcher.loaded ? [] : asked) {
    // Of a server's choices, the matcher only tells which others of the batch an answer covers.
    const needsIt = entry.isLocal || entry.batch.members.length > 1
    if (!needsIt || !isOpen(entry.progress.status) || awaitingMatcher.has(entry)) continue
    awaitingMatcher.add(entry)
    entry.onEnd.push(() => awaitingMatcher.delete(entry))
    if (entry.isLocal && entry.question.session) entry.question.alwaysLate = true
  }
  if (awaitingMatcher.size === 0) return
  matcher.load().then(
    ({ completeOffers }) => completeOffers(context),
    (error: unknown) => console.error('tool-confirm: Always allow could not be loaded.', error),
  )
}
