import * as v from 'valibot'
import { savedChatSchema } from '../adapters/sse/saved-turns.ts'
import { answerSchema } from '../client/answer-schema.ts'
import { inboxSchema } from '../client/inbox.ts'
import {
  decisionSchema,
  endSchema,
  endingSchema,
  maybe,
  pendingSchema,
  startSchema,
  textSchema,
} from '../client/schemas.ts'
import { auditSchema, rulesSchema } from '../query/gate-api.ts'

/** The tool frames, by `type`. */
export const FRAMES = {
  tool_start: startSchema,
  tool_args: textSchema,
  tool_output: textSchema,
  tool_decision: decisionSchema,
  tool_end: endSchema,
}

/** What goes to the routes, and what comes back. `answer_reply` is also that of `DELETE approvals/:id`. */
export const BODIES = {
  answer: answerSchema,
  answer_reply: v.object({
    resolved: v.boolean(),
    status: maybe(endingSchema),
    approval: maybe(decisionSchema),
    error: maybe(v.string()),
  }),
  approval_reply: v.object({
    ...decisionSchema.entries,
    status: v.picklist(['pending', ...endingSchema.options]),
  }),
  stop_reply: v.object({ stopped: v.literal(true), cancelled: maybe(v.array(v.string())) }),
  pending_reply: pendingSchema,
  rules_reply: rulesSchema,
  audit_reply: auditSchema,
  inbox_reply: inboxSchema,
  history_reply: savedChatSchema,
}
