import { standardChoices } from '../../core/approval/choices.ts'
import { isText, messageOf } from '../../core/values.ts'
import type { GateContext } from '../runtime/context.ts'
import { StoreError } from '../errors.ts'
import { nameLimit } from '../limits.ts'
import { refresh } from '../ledger/lookup.ts'
import { newId } from '../runtime/new-id.ts'
import { ABORTED, consultReview, findBlock, findPass, grantFor } from './policy.ts'
import { HIDDEN, isHidden, MAX_ATTEMPTS, policyDenial, type Reviewed, UNSETTLED } from './policy.ts'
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
export type PrepareWait = (record: StoredApproval) => unknown

function labelText(value: unknown): string | undefined {
  if (typeof value === 'number') return `${value}`
  return isText(value) ? value : undefined
}

function newRecord(
  context: GateContext,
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
    toolName: labelText(call.toolName) ?? '',
    toolCallId: labelText(call.toolCallId),
    server: call.server ?? undefined,
    agent: labelText(call.agent),
    message: labelText(call.message),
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
  { settings }: GateContext,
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
function applyPolicy(
  { settings }: GateContext,
  run: RunState,
  draft: StoredApproval,
  { rules }: RuleSet,
  review: Reviewed | undefined,
  ask?: boolean,
): Verdict | StoredApproval {
  if (run.aborted) return ABORTED
  if (review?.effect === 'deny') return policyDenial(review.message ?? 'The review denied it.')
  const mode = settings.tools.get(draft.toolName)?.mode
  const grant = grantFor(draft)
  const pass = findPass(draft, grant, rules, { mode, review, confirm: run.options.confirm })
  const passedByMode = pass?.by === 'policy' && !review
  if (pass && !(ask && passedByMode)) return pass
  if (draft.owner && !run.options.emit) {
    const reason = 'It needs approval, and this run has no approver.'
    return policyDenial(review?.message ? `${reason} ${review.message}` : reason)
  }
  const denials = run.denialsOf(draft)
  if (denials >= MAX_DENIALS) {
    return policyDenial(
      `The user already denied this same call ${denials} times. Do not send it again.`,
    )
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
async function makeRoom(context: GateContext, user: string): Promise<boolean> {
  const overdue = await context.ledger.use((store) => store.pending(user, Date.now()))
  await Promise.all(overdue.map((record) => refresh(context, record)))
  return overdue.length > 0
}

/** Stores a call with policy applied, or resolves with a verdict that depends on no rule. */
async function register(
  context: GateContext,
  run: RunState,
  draft: StoredApproval,
  prepareWait?: PrepareWait,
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
    const judged = applyPolicy(context, run, draft, rules, reviewing && (await reviewing), ask)
    const record = 'phase' in judged ? judged : await ledger.judged(draft, judged)
    if (!record.verdict) await prepareWait?.(record)
    // Tied to the revision, so a rule saved meanwhile either shows up here or finds this call pending.
    const result = await ledger.create(record, rules.revision)
    if (result === 'ok') return { record, args: draft.args, rules }
    if (result === 'full' && !(await makeRoom(context, draft.user))) {
      return policyDenial(
        `Too many calls are waiting: ${nameLimit(settings.limits, 'pendingPerUser')}.`,
      )
    }
  }
  return UNSETTLED
}

/** Snapshots a call, applies policy and stores the record. Whatever goes wrong is a refusal. */
export async function admit(
  context: GateContext,
  run: RunState,
  call: CallRequest,
  prepareWait?: PrepareWait,
): Promise<Admission> {
  const { ledger, settings, lifetime } = context
  const draft = newRecord(context, run, call, prepareWait !== undefined)
  let verdict: Verdict
  let storable = !lifetime.closed
  try {
    if (!isText(call.toolName)) throw new Error('The call has no tool name.')
    if (typeof (draft.server ?? '') !== 'string') throw new Error('The server name is not text.')
    draft.args = snapshot(call.args, settings.limits)
    draft.argsDigest = await run.inLine(digestOf(draft.args))
    const result = isHidden(run.options, draft.toolName)
      ? HIDDEN
      : await register(context, run, draft, prepareWait, call.ask)
    if ('record' in result) return result
    verdict = result
  } catch (error) {
    verdict = policyDenial(messageOf(error))
    if (error instanceof StoreError) {
      storable = false
      // A write that timed out may still land, and must not leave a call that nobody waits for.
      ledger.decide(draft, verdict).catch(() => {})
    }
  }
  let record: StoredApproval = { ...draft, phase: 'closed', verdict }
  try {
    if (storable) {
      record = await ledger.judged(draft, verdict)
      await ledger.create(record)
    }
  } catch {
    // The call is refused either way, and its first cause is the one to tell.
  }
  return { record, args: draft.args }
}
