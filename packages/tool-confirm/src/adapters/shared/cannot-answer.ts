import type { ApprovalRequest } from '../../core/types.ts'
import { because, wordWhy } from '../../core/why.ts'

/** The words on a card that only turns a request down, because yes does not answer it. */
export function cannotAnswer(detail = ''): Pick<ApprovalRequest, 'message' | 'messageWhy'> {
  const messageWhy = because('This app cannot answer this request, only turn it down:', { detail })
  return { message: wordWhy(messageWhy), messageWhy }
}
