import type { Chosen } from '../approval/events.ts'
import { Refusal, toFailure } from '../approval/refusal.ts'
import { isAnswerable, isOpen } from '../approval/status.ts'
import { checkOptions, type OptionKinds } from '../check-options.ts'
import type { AnswerDetails, Choice, Draft } from '../types.ts'
import { messageOf } from '../values.ts'
import { advance, dispatchAll } from './batch.ts'
import { readDraft, writeDraft } from './drafts.ts'
import { dispatch, fileEntry } from './entry.ts'
import { stage } from './staging.ts'
import type { Entry, StoreContext } from './state.ts'

const DETAILS: OptionKinds = {
  reason: 'string',
  editedArgs: ['object', 'string', 'number', 'boolean'],
}

/** A person's answer. A typed reason goes with any denial, whichever button gave it. */
function personsAnswer(entry: Entry, choice: Choice, details: AnswerDetails, draft: Draft): Chosen {
  const answer: Chosen = { choice, by: 'user' }
  const reason = (details.reason ?? (choice.effect === 'deny' ? draft.reason : '')).trim()
  if (reason && entry.question.accepts?.reason !== false) answer.reason = reason
  if (choice.effect === 'allow' && details.editedArgs !== undefined) {
    answer.editedArgs = details.editedArgs
  }
  return answer
}

/** Whether an answer would allow the very arguments that an open edit is meant to replace. */
function skipsOpenEdit({ choice, editedArgs }: Chosen, draft: Draft): boolean {
  return draft.editing && choice.effect === 'allow' && editedArgs === undefined
}

function rejectChoice(
  context: StoreContext,
  entry: Entry,
  code: string | undefined,
  message: string,
): void {
  const failure = toFailure(new Refusal(message, { code }))
  dispatchAll(context, [entry], { type: 'choice-rejected', failure })
}

/** A click shows that somebody is there, so local rules may answer again. */
function noteClick({ notifier }: StoreContext, { question }: Entry): void {
  notifier.getState().autoAnswers.delete(question.session)
}

/** Answers for the person, and resolves once that has been sent or staged. */
export async function decide(
  context: StoreContext,
  entry: Entry,
  choiceId: string,
  details: AnswerDetails,
): Promise<void> {
  if (!isAnswerable(entry.progress.status)) return
  try {
    // A misspelt `editedArgs` would allow the call as it is.
    checkOptions('decide', details, DETAILS)
  } catch (error) {
    return rejectChoice(context, entry, undefined, messageOf(error))
  }
  const { choices, accepts } = entry.question
  const choice = choices.find(({ id }) => id === choiceId)
  if (!choice) {
    return rejectChoice(
      context,
      entry,
      'no-such-choice',
      `This call does not take the choice "${choiceId}".`,
    )
  }
  if (details.editedArgs !== undefined && !accepts?.editedArgs) {
    return rejectChoice(context, entry, 'no-edits', 'This call does not take edited arguments.')
  }
  const draft = readDraft(context, entry)
  const answer = personsAnswer(entry, choice, details, draft)
  if (skipsOpenEdit(answer, draft)) {
    return rejectChoice(
      context,
      entry,
      'edit-open',
      'This call is being edited. Send or cancel the edit first.',
    )
  }
  noteClick(context, entry)
  stage(context, entry, answer)
  await advance(context, entry.batch, 'click')
}

/** Sends an answer that failed again. */
export async function retry(context: StoreContext, entry: Entry): Promise<void> {
  const { status, failure, answer } = entry.progress
  if (!failure) return
  noteClick(context, entry)
  if (status === 'pending' && answer) {
    if (skipsOpenEdit(answer, readDraft(context, entry))) return
    stage(context, entry, answer)
  }
  await advance(context, entry.batch, 'click')
}

/** Keeps what the person types. Opening or changing an edit takes back a staged allow. */
export function changeDraft(context: StoreContext, entry: Entry, change: Partial<Draft>): void {
  const { status, answer } = entry.progress
  if (!isOpen(status)) return
  const before = readDraft(context, entry)
  const draft = { ...before, ...change }
  writeDraft(context, entry, draft)
  fileEntry(context, entry)
  dispatch(context, entry, { type: 'moved-on' })
  const editMoved = draft.editing && (!before.editing || draft.editText !== before.editText)
  if (editMoved && answer?.choice.effect === 'allow')
    dispatchAll(context, [entry], { type: 'undone' })
  else context.notifier.publish()
}
