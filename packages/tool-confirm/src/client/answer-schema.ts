// A file of its own, since a page needs only the type.
import * as v from 'valibot'
import { reachSchema } from './schemas.ts'

/** What the page posts as an answer. */
export const answerSchema = v.object({
  session_id: v.optional(v.string()),
  approval_id: v.string(),
  decision: v.string(),
  reason: v.optional(v.string()),
  edited_args: v.optional(v.unknown()),
  reach: v.optional(reachSchema),
  times: v.optional(v.number()),
  keep_waiting: v.optional(v.array(v.string())),
})

/** The same, as a type. */
export type AnswerBody = v.InferOutput<typeof answerSchema>
