import { InputError } from '../errors.ts'
import type { GateContext } from '../runtime/context.ts'
import { findUnknown } from '../schemas.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { AllowedPage } from '../types.ts'
import { type ReadList, readPage } from './read-page.ts'

function listedCall(record: StoredApproval): AllowedPage['calls'][number] {
  const { id: approvalId, user, session, scope, toolName, server, verdict } = record
  const args: unknown = JSON.parse(verdict?.edit?.json ?? record.args ?? '{}')
  return { user, session, scope, approvalId, toolName, server, args }
}

/** One page of the requested calls that wait for someone to run them. Large arguments end it early. */
export async function listAllowed(
  context: GateContext,
  request: { limit?: number; cursor?: string },
): Promise<AllowedPage> {
  // Ignored, a `user` would pass for a filter on a list that has every user's arguments.
  const unknown = findUnknown(request, ['limit', 'cursor'])
  if (unknown) throw new InputError(`gate.listAllowed: ${unknown}.`)
  const read: ReadList = async (query) => {
    const page = await context.ledger.use((store) => store.allowed?.(query))
    if (!page) throw new TypeError('gate.listAllowed: the store lacks the method `allowed`.')
    return page
  }
  return readPage(context, request, read, (call) => call.phase === 'allowed' && listedCall(call))
}
