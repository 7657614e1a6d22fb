import { standardChoices } from '../../core/approval/choices.ts'
import { isText, messageOf } from '../../core/values.ts'
import type { Context } from '../runtime/context.ts'
import { StoreError } from '../ledger/ledger.ts'
import { nameLimit } from '../limits.ts'
import { refresh } from '../ledger/lookup.ts'
import { newId } from '../runtime/new-id.ts'
import { ABORTED, consultReview, findBlock, findPass, grantFor } from './policy.ts'
import { HIDDEN, isHidden, MAX_ATTEMPTS, refusal, type Reviewed, UNSETTLED } from './policy.ts'
import type { RunState } from '../runtime/run-state.ts'
import { digestOf, snapshot } from './snapshot.ts'
import type { RuleSet, StoredApproval, Verdict } from '../stores/contract.ts'
import type { CallRequest } from '../types.ts'

const MAX_DENIALS = 3

/** A call as the gate took it in. `rules` are the ones that it was judged by. */
export interface Admission {
  record: StoredApproval
  args?: string
  rules?: RuleSet
}

/** Readies whoever will wait for a record, just before it is stored as pending. */
export type Approver = (record: StoredApproval) => unknown

function label(value: unknown): string | undefined {
  return typeof value === 'number' ? `${value}` : isText(value) ? value : undefined
}

function draftOf(
  context: Context,
  run: RunState,
  call: CallRequest,
  held: boolean,
): StoredApproval {
  const tool = context.settings.tools.get(call.toolName)
  const timeoutMs = run.options.timeoutMs ?? context.settings.timeoutMs
  return {
    id: newId(),
    user: run.options.user,
    session: run.options.session,
    scope: run.scope,
    phase: 'pending',
    createdAt: Date.now(),
    expiresAt: undefined,
    timeoutMs: timeoutMs < 1e15 ? Math.ceil(timeoutMs) : undefined,
    owner: held ? { gate: context.presence.gate, run: run.id } : undefined,
    toolName: label(call.toolName) ?? '',
    toolCallId: label(call.toolCallId),
    server: call.server ?? undefined,
    agent: label(call.agent),
    message: label(call.message),
    repeat: undefined,
    args: undefined,
    argsDigest: '',
    reach: tool?.reach,
    editable: !!tool?.validate,
    choices: [],
    verdict: undefined,
  }
}

/** Waits for the review, or until the run ends. */
function reviewInRun(
  { settings }: Context,
  run: RunState,
  draft: StoredApproval,
): Promise<Reviewed | undefined> {
  return new Promise((resolve) => {
    const end = (review?: Reviewed): void => {
      run.waits.delete(wait)
      resolve(review)
    }
    const wait = { interrupt: end }
    run.waits.add(wait)
    void consultReview(settings, draft).then(end)
  })
}

/** The verdict on an unblocked call, or the record that asks a person about it. */
function judge(
  { settings }: Context,
  run: RunState,
  draft: StoredApproval,
  { rules }: RuleSet,
  review: Reviewed | undefined,
  ask?: boolean,
): Verdict | StoredApproval {
  if (run.aborted) return ABORTED
  if (review?.effect === 'deny') return refusal(review.message ?? 'The review denied it.')
  const mode = settings.tools.get(draft.toolName)?.mode
  const grant = grantFor(draft)
  const pass = findPass(draft, grant, rules, { mode, review, confirm: run.options.confirm })
  if (pass && !(ask && pass.by === 'policy' && !review)) return pass
  if (draft.owner && !run.options.emit) {
    const reason = 'It needs approval, and this run has no approver.'
    return refusal(review?.message ? `${reason} ${review.message}` : reason)
  }
  const denials = run.denialsOf(draft)
  if (denials >= MAX_DENIALS) {
    return refusal(`The user already denied this same call ${denials} times. Do not send it again.`)
  }
  const remembers = mode !== 'always-ask'
  const can = { session: remembers, always: remembers }
  return {
    ...draft,
    expiresAt: draft.timeoutMs && Date.now() + draft.timeoutMs,
    message: review?.message ?? draft.message,
    repeat: denials > 0 || undefined,
    // No rule can answer a call that the review wants a person to see.
    choices: standardChoices(draft.toolName, review ? undefined : grant?.covers, can),
  }
}

/** Ends the user's overdue calls. Resolves with whether that made room. */
async function makeRoom(context: Context, user: string): Promise<boolean> {
  const overdue = await context.ledger.use((store) => store.pending(user, Date.now()))
  await Promise.all(overdue.map((record) => refresh(context, record)))
  return overdue.length > 0
}

/** Stores a call with policy applied, or resolves with a verdict that depends on no rule. */
async function register(
  context: Context,
  run: RunState,
  draft: StoredApproval,
  approver?: Approver,
  ask?: boolean,
): Promise<Admission | Verdict> {
  const { ledger, settings } = context
  const mode = settings.tools.get(draft.toolName)?.mode
  let reviewing: Promise<Reviewed | undefined> | undefined
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    if (run.aborted) return ABORTED
    const rules = await ledger.use((store) => store.rules(draft.user, draft.session))
    const block = findBlock(draft, mode, rules.rules)
    if (block) return block
    if (settings.review && !run.aborted) reviewing ??= reviewInRun(context, run, draft)
    const judged = judge(context, run, draft, rules, reviewing && (await reviewing), ask)
    const record = 'phase' in judged ? judged : await ledger.judged(draft, judged)
    await (record.verdict ? undefined : approver?.(record))
    // Tied to the revision, so a rule saved meanwhile either shows up here or finds this call pending.
    const result = await ledger.create(record, rules.revision)
    if (result === 'ok') return { record, args: draft.args, rules }
    if (result === 'full' && !(await makeRoom(context, draft.user))) {
      return refusal(`Too many calls are waiting: ${nameLimit(settings.limits, 'pendingPerUser')}.`)
    }
  }
  return UNSETTLED
}

/** Snapshots a call, applies policy and stores the record. Whatever goes wrong is a refusal. */
export async function admit(
  context: Context,
  run: RunState,
  call: CallRequest,
  approver?: Approver,
): Promise<Admission> {
  const { ledger, settings, lifetime } = context
  const draft = draftOf(context, run, call, !!approver)
  let verdict: Verdict
  let storable = !lifetime.closed
  try {
    if (!isText(call.toolName)) throw new Error('The call has no tool name.')
    if (typeof (draft.server ?? '') !== 'string') throw new Error('The server name is not text.')
    draft.args = snapshot(call.args, settings.limits)
    draft.argsDigest = await run.inLine(digestOf(draft.args))
    const result = isHidden(run.options, draft.toolName)
      ? HIDDEN
      : await register(context, run, draft, approver, call.ask)
    if ('record' in result) return result
    verdict = result
  } catch (error) {
    verdict = refusal(messageOf(error))
    if (error instanceof StoreError) {
      storable = false
      // A write that timed out may still land, and must not leave a call that nobody waits for.
      ledger.decide(draft, verdict).catch(() => {})
    }
  }
  let record: StoredApproval = { ...draft, phase: 'closed', verdict }
  try {
    if (storable) await ledger.create((record = await ledger.judged(draft, verdict)))
  } catch {
    // The call is refused either way, and its first cause is the one to tell.
  }
  return { record, args: draft.args }
}
