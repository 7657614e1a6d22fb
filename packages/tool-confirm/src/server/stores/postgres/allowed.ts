import { allowedPage, pageStartColumns } from '../allowed-order.ts'
import { decode } from '../codec.ts'
import type { StoredInboxPage } from '../contract.ts'
import { DUE } from './migrations.ts'
import type { Names } from './names.ts'
import type { Read } from './reads.ts'

/** One page of the allowed calls that are left to a job. */
export async function readAllowed(
  read: Read,
  { approvals }: Names,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<StoredInboxPage> {
  const rows = await read<'id' | 'data'>(
    `SELECT id, data FROM ${approvals} WHERE phase = 'allowed' AND requested
     AND (${DUE}, id) > ($1::float8, $2) ORDER BY ${DUE}, id LIMIT $3`,
    [...pageStartColumns(cursor), limit + 1],
  )
  return allowedPage(
    rows.map(({ id, data }) => decode('approval', id, data)),
    limit,
  )
}
