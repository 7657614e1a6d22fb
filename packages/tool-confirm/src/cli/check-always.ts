import { findChoice } from '../core/approval/choices.ts'
import type { Rule } from '../core/types.ts'
import { decide, untilDone, untilEnded } from './answers.ts'
import { identityOf } from './consent.ts'
import type { Call, Stream } from './stream.ts'
import type { Trial } from './trial.ts'
import { Broken, Skipped } from './verdicts.ts'
import { BODIES } from './wire-schemas.ts'

/** The turn's first call to the same tool, once it is clear whether it asks. */
function findTwin(stream: Stream, { start }: Call): Promise<Call | undefined> {
  const isTwin = ({ start: other, decision, ends }: Call): unknown =>
    other.tool_name === start.tool_name && (other.awaiting_confirmation || decision || ends[0])
  return stream.until(() => stream.calls.find(isTwin))
}

async function listRules(trial: Trial): Promise<Rule[]> {
  return (await trial.get('rules', BODIES.rules_reply)).body?.rules ?? []
}

/** Takes back what the check saved, and none of the rules from `before`. Returns whether it could. */
async function revokeRules(trial: Trial, call: Call, before: Rule[]): Promise<boolean> {
  const inChat = (await listRules(trial)).filter(({ session }) => session === call.session)
  const named = [...call.replies, call.decision].map((said) => said?.rule)
  const ids = new Set([...inChat, ...named].flatMap((rule) => rule?.id ?? []))
  for (const { id } of before) ids.delete(id)
  let isRevoked = ids.size > 0
  for (const id of ids) {
    const url = trial.route(`rules/${encodeURIComponent(id)}`)
    const { status } = await trial.call({ method: 'DELETE', url, brief: 'revoke' })
    isRevoked &&= status === 200
  }
  return isRevoked
}

async function expectInItsChatOnly(trial: Trial, call: Call): Promise<void> {
  const isSame = (twin?: Call): boolean =>
    !!twin && identityOf(twin.start) === identityOf(call.start)
  await untilEnded(call)
  await untilDone(call)

  const here = await findTwin(await trial.prompt(call.stream.session, 'same chat'), call)
  if (here?.start.awaiting_confirmation && isSame(here)) {
    throw new Broken('Always allow was taken, yet the same call asked again in that chat.')
  }
  const otherChat = await trial.prompt(trial.settings.sessions[1], 'other chat')
  const elsewhere = await findTwin(otherChat, call)
  if (!isSame(elsewhere) && elsewhere?.decision?.by !== 'rule') {
    throw new Skipped('The agent did not make the same call again. Try a stricter prompt.')
  }
  if (!elsewhere?.start.awaiting_confirmation) {
    throw new Broken('After Always allow in one chat, the call did not ask in another.')
  }
}

/** Presses Always allow, then repeats the prompt in that chat and in another. */
export async function checkAlways(trial: Trial): Promise<void> {
  if (trial.settings.sessions.length === 1) throw new Skipped('It needs a second --session.')
  const call = await trial.ask()
  const { choices = [] } = call.start
  const always = findChoice(choices, 'allow', 'session')
  if (choices.length === 0) {
    throw new Skipped('Not offered: the call has no choices, so the page keeps the rules.')
  }
  if (!always) throw new Skipped('This call has no Always allow. Try another prompt.')
  const before = await listRules(trial)
  await decide(call, 'allow', { decision: always.id, brief: 'always allow' })
  try {
    await expectInItsChatOnly(trial, call)
  } finally {
    if (!(await revokeRules(trial, call, before))) {
      trial.notes.push(`The rule could not be revoked. Look for it in the chat ${call.session}.`)
    }
  }
}
