// In `per_call` mode a graph keeps an allow until its tool returns. If the tool throws, the
// interrupt stays open, and any later resume runs the tool again, even one that rejects the call.
import { listOf, recordOf } from '../shared/fields.ts'

/** Why such a thread is not resumed. */
export const WOULD_RERUN =
  'An allowed tool may have thrown, and LangGraph would run it again on any resume. Catch tool errors inside the graph.'

/** Whether the text of a graph's error is its refusal of an edit, which it has then not kept. */
export function refusesEdit(text: string): boolean {
  return text.includes('edited_action')
}

/** Whether a thread's state shows that the task of an interrupt has had its answer, and thrown. */
export function hasThrown(state: unknown, interruptId: string): boolean {
  return listOf(recordOf(state).tasks).some((task) => {
    const { error, interrupts } = recordOf(task)
    const isOwn = listOf(interrupts).some((one) => recordOf(one).id === interruptId)
    return isOwn && !!error && !refusesEdit(JSON.stringify(error))
  })
}
