import { stableJson } from '../../core/values.ts'
import { cannotAnswer } from '../shared/cannot-answer.ts'
import { fieldsBut, listOf, recordOf } from '../shared/fields.ts'
import { DENY_ONCE } from '../shared/once-choices.ts'
import { answerPayload, describeInterrupt, isApproval, payloadFields } from './interrupts.ts'
import { reviewCards } from './langgraph.ts'
import { lastRunOf, openInterrupts } from './last-run.ts'
import type { AgUiAdapterOptions, AgUiInterrupt, Card } from './protocol.ts'
import { interruptedRunId } from './tanstack.ts'

function cardsOf(interrupt: AgUiInterrupt, { agent, other }: AgUiAdapterOptions): Card[] {
  const shown = describeInterrupt(interrupt, agent.messages)
  const call = { interrupt, key: stableJson([interrupt.id, shown.toolName, shown.args]), sent: [] }
  if (!isApproval(interrupt)) {
    const reviewed = reviewCards(interrupt, agent)
    if (reviewed.length > 0 || other) return reviewed
    // Nobody here knows what would answer it, nor what its server makes of a cancel.
    const offer = { choices: [DENY_ONCE], accepts: { reason: false } }
    return [{ ...call, request: { ...shown, ...cannotAnswer(shown.message), ...offer } }]
  }
  const { editedArgs: editSchema } = payloadFields(interrupt, true)
  // Mastra's bridge passes on Mastra's schema, and then reads only `approved`.
  const reason =
    !!payloadFields(interrupt, false).reason && interrupt.reason !== 'mastra:tool_approval'
  const card: Card = {
    ...call,
    request: { ...shown, accepts: { reason, editedArgs: !!shown.toolName && !!editSchema } },
    editSchema,
    payload: (answers) => answerPayload(interrupt, answers.get(card)),
    provesRefusal: () => true,
    repeatsOn: interruptedRunId([interrupt]) ? 'allow' : undefined,
  }
  return [card]
}

/** The cards of the open interrupts, declared by the run's tools. One for the host's `other` has none. */
export function readCards(options: AgUiAdapterOptions): Card[] {
  const tools = listOf(lastRunOf(options.agent).parameters?.tools).map(recordOf)
  const cards = openInterrupts(options.agent).flatMap((interrupt) => cardsOf(interrupt, options))
  for (const { request, editSchema } of cards) {
    const { description, parameters } = tools.find(({ name }) => name === request.toolName) ?? {}
    const inputSchema = parameters ?? request.declaration?.inputSchema ?? editSchema
    request.declaration = fieldsBut({
      ...request.declaration,
      ...fieldsBut({ description, inputSchema }),
    })
  }
  return cards
}
