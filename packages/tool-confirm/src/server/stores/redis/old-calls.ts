// Format 1 had no lists that span users, and those cannot wait for each user to return.
import { decodeIfSound } from '../codec.ts'
import type { Connection } from './connection.ts'
import { besideFormat, type Space } from './keys.ts'
import { noteAllow, noteAsker } from './lists.ts'
import { EACH, script } from './script.ts'

/** The cursor after ARGV[1], and the open calls on the way there whose keys start with ARGV[2]. */
const SCAN_CALLS = script(`
local after, keys = unpack(redis.call('SCAN', ARGV[1], 'MATCH', '*}:approval:*', 'COUNT', 200))
local found = { after }
for _, key in ipairs(keys) do
  local phase = string.sub(key, 1, #ARGV[2]) == ARGV[2] and redis.pcall('HGET', key, 'phase')
  if phase == 'pending' or phase == 'allowed' then table.insert(found, redis.call('HGET', key, 'data')) end
end
return found`)

/** Lists the open calls on every node, if that is asked for. It goes on where any process left off. */
export async function listOldCalls(space: Space, connection: Connection): Promise<void> {
  const { prefix, run } = space
  const keys = [besideFormat(space, 'scan')]
  const [progress] = await run<string[]>(EACH, keys, ['GET'])
  if (!progress) return
  // A cursor for each node that has been begun. A bare number says nothing of nodes, and gives none.
  const cursors: Record<string, string> = { ...JSON.parse(progress) }
  for (const node of connection.primaries() ?? [{ id: '', run }]) {
    while (cursors[node.id] !== '0') {
      const args = [cursors[node.id] ?? '0', `${prefix}:{`]
      const [after, ...found] = await node.run<string[]>(SCAN_CALLS, [], args)
      const calls = found.flatMap((data) => decodeIfSound('approval', data) ?? [])
      await Promise.all(calls.flatMap((call) => [noteAsker(space, call), noteAllow(space, call)]))
      cursors[node.id] = after!
      await run(EACH, keys, ['SET', JSON.stringify(cursors), 'XX'])
    }
  }
  await run(EACH, keys, ['DEL'])
}
