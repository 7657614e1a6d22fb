import type { ApprovalRequest } from '../../core/types.ts'
import { cannotAnswer } from '../shared/cannot-answer.ts'
import { fieldsBut, listOf, recordOf } from '../shared/fields.ts'
import { DENY_ONCE } from '../shared/once-choices.ts'
import { answerPayload, describeInterrupt, isApproval, payloadFields } from './interrupts.ts'
import { reviewQuestion } from './langgraph.ts'
import { lastRunOf } from './last-run.ts'
import type { AgUiAdapterOptions, AgUiInterrupt, OtherAnswer, Question } from './protocol.ts'
import { interruptedRunId } from './tanstack.ts'

const CANCELLED: OtherAnswer = { status: 'cancelled' }

function approvalQuestion(interrupt: AgUiInterrupt, shown: ApprovalRequest): Question {
  const { editedArgs: editSchema } = payloadFields(interrupt, true)
  const { reason } = payloadFields(interrupt, false)
  // Mastra's bridge passes on Mastra's schema, and then reads only `approved`.
  const takesReason = !!reason && interrupt.reason !== 'mastra:tool_approval'
  const accepts = { reason: takesReason, editedArgs: !!shown.toolName && !!editSchema }
  return {
    interrupt,
    cards: [{ request: { ...shown, accepts }, editSchema }],
    reply: ([answer]) =>
      answer ? { status: 'resolved', payload: answerPayload(interrupt, answer) } : CANCELLED,
    provesRefusal: () => true,
    repeatsOn: interruptedRunId([interrupt]) ? 'allow' : undefined,
  }
}

/** Nobody here knows what would answer it, nor what its server makes of a cancel. */
function unknownQuestion(interrupt: AgUiInterrupt, shown: ApprovalRequest): Question {
  const offer = { choices: [DENY_ONCE], accepts: { reason: false } }
  return {
    interrupt,
    cards: [{ request: { ...shown, ...cannotAnswer(shown.message), ...offer } }],
    reply: () => CANCELLED,
    provesRefusal: () => false,
  }
}

function withDeclaration(question: Question, tools: unknown): Question {
  for (const { request, editSchema } of question.cards) {
    const { description, parameters } =
      listOf(tools)
        .map(recordOf)
        .find(({ name }) => name === request.toolName) ?? {}
    const declared = fieldsBut({
      description,
      inputSchema: parameters ?? request.declaration?.inputSchema ?? editSchema,
    })
    request.declaration = declared ? { ...request.declaration, ...declared } : request.declaration
  }
  return question
}

/** The question of an interrupt, unless that is for the host's `other`. */
export function readQuestion(
  interrupt: AgUiInterrupt,
  { agent, other }: AgUiAdapterOptions,
): Question | undefined {
  const shown = describeInterrupt(interrupt, agent.messages)
  const known = isApproval(interrupt)
    ? approvalQuestion(interrupt, shown)
    : reviewQuestion(interrupt, agent)
  if (!known && other) return undefined
  const tools = lastRunOf(agent).parameters?.tools
  return withDeclaration(known ?? unknownQuestion(interrupt, shown), tools)
}
