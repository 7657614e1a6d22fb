// A host may pass on its server's JSON as it comes, with `null` for whatever is absent.
import type { ApprovalRequest, Choice, Outcome } from '../types.ts'
import { withoutNulls } from '../values.ts'

function tidyCover<Cover extends Pick<Choice, 'parts'>>(given: Cover): Cover {
  const cover = withoutNulls(given)
  return cover.parts ? { ...cover, parts: cover.parts.map((part) => withoutNulls(part)) } : cover
}

/** An outcome in which every `null` means something. */
export function tidyOutcome<Given extends Omit<Outcome, 'approvalId'>>(given: Given): Given {
  const outcome = withoutNulls(given, given.edited ? ['choiceId', 'editedArgs'] : ['choiceId'])
  return outcome.rule ? { ...outcome, rule: tidyCover(outcome.rule) } : outcome
}

/** The same for a request. An empty list of choices is none, if it would leave nobody to answer. */
export function tidyRequest(given: ApprovalRequest): ApprovalRequest {
  const request = withoutNulls(given, ['args'])
  const { choices, outcome, approvers } = request
  const keepsChoices = choices?.length || outcome || approvers?.length
  return {
    ...request,
    choices: keepsChoices ? choices?.map(tidyCover) : undefined,
    outcome: outcome && tidyOutcome(outcome),
  }
}
