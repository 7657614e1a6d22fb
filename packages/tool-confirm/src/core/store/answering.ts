import type { Chosen } from '../approval/events.ts'
import { type Failure, Refusal, toFailure } from '../approval/refusal.ts'
import { isAnswerable, isOpen } from '../approval/status.ts'
import { checkOptions, type OptionKinds } from '../check-options.ts'
import type { AnswerDetails, Draft } from '../types.ts'
import { parsed, stableJson } from '../values.ts'
import { because, wordWhy } from '../why.ts'
import { advance, dispatchAll } from './batch.ts'
import { writeDraft } from './drafts.ts'
import { dispatch } from './entry.ts'
import { stage } from './staging.ts'
import type { Entry } from './state.ts'

const DETAILS: OptionKinds = {
  reason: 'string',
  editedArgs: ['object', 'string', 'number', 'boolean'],
  reach: ['object', 'string'],
  times: 'number',
}

/** Whether an answer would allow the very arguments that an open edit is meant to replace. */
function skipsOpenEdit({ choice, editedArgs }: Chosen, draft: Draft): boolean {
  return draft.editing && choice.effect === 'allow' && editedArgs === undefined
}

function areSame(args: unknown, editedArgs: unknown): boolean {
  try {
    return stableJson(parsed(args)) === stableJson(parsed(editedArgs))
  } catch {
    // What JSON cannot spell, such as a bigint, counts as changed.
    return false
  }
}

/** A person's answer. Throws if the call does not take it. */
function readAnswer(entry: Entry, choiceId: string, details: AnswerDetails): Chosen {
  const { question, draft } = entry
  // A misspelt `editedArgs` would allow the call as it is.
  checkOptions('decide', details, DETAILS)
  const { choices, accepts } = question
  const { editedArgs, reach, times } = details
  const choice = choices.find(({ id }) => id === choiceId)
  if (!choice) {
    const message = `This call does not take the choice "${choiceId}".`
    throw new Refusal(message, { code: 'no-such-choice' })
  }
  if (editedArgs !== undefined && !accepts?.editedArgs) {
    throw new Refusal('This call does not take edited arguments.', { code: 'no-edits' })
  }
  const answer: Chosen = { choice, by: 'user' }
  if (reach != null) answer.reach = reach
  if (times != null) answer.times = times
  // A typed reason goes with any denial, whichever button gave it.
  const reason = (details.reason ?? (choice.effect === 'deny' ? draft.reason : '')).trim()
  if (reason && accepts?.reason !== false) answer.reason = reason
  if (choice.effect === 'allow' && editedArgs !== undefined) answer.editedArgs = editedArgs
  if (skipsOpenEdit(answer, draft)) {
    const message = 'This call is being edited. Send or cancel the edit first.'
    throw new Refusal(message, { code: 'edit-open' })
  }
  if (editedArgs !== undefined && areSame(question.args, editedArgs)) delete answer.editedArgs
  // A server that knows no picks would pass over this one, and save a wider rule.
  const why =
    (reach ?? times) != null && !question.picks
      ? because('This answer takes no reach and no times.')
      : entry.context.matcher.loaded?.whyNotRemembered(entry, answer)
  if (why) throw new Refusal(wordWhy(why), { why })
  return answer
}

/** A click shows that somebody is there, so local rules may answer again. */
function noteClick({ context, question }: Entry): void {
  context.autoAnswers.delete(question.session)
}

/** Answers for the person, and resolves once that has been sent or staged. */
export async function decide(entry: Entry, id: string, details: AnswerDetails): Promise<void> {
  if (!isAnswerable(entry.progress.status)) return
  let answer: Chosen
  try {
    answer = readAnswer(entry, id, details)
  } catch (error) {
    const failure: Failure = { ...toFailure(error), refused: true, retryable: false }
    return dispatchAll([entry], { type: 'choice-rejected', failure })
  }
  noteClick(entry)
  stage(entry, answer)
  await advance(entry.batch, 'click')
}

/** Sends an answer that failed again. */
export async function retry(entry: Entry): Promise<void> {
  const { status, failure, answer } = entry.progress
  if (!failure) return
  noteClick(entry)
  if (status === 'pending' && answer) {
    if (skipsOpenEdit(answer, entry.draft)) return
    stage(entry, answer)
  }
  await advance(entry.batch, 'click')
}

/** Keeps what the person types. Closing an edit discards it, and any change to one takes back a staged allow. */
export function changeDraft(entry: Entry, change: Partial<Draft>): void {
  const { status, answer } = entry.progress
  if (!isOpen(status)) return
  const before = entry.draft
  const draft = { ...before, ...change }
  if (before.editing && !draft.editing) delete draft.editText
  writeDraft(entry, draft)
  dispatch(entry, { type: 'moved-on' })
  const editMoved =
    draft.editing !== before.editing || (draft.editing && draft.editText !== before.editText)
  if (editMoved && answer?.choice.effect === 'allow') dispatchAll([entry], { type: 'undone' })
  else entry.context.notifier.publish()
}
