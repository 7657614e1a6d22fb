// The indexes by tag are on expressions, so that no write has to keep them true. A key is a user, a
// tool and a session, then `[` and a tag. A row that has no tags has the key without those.
import { columnKey } from './names.ts'

/** `[` and the tags in a row's text. Within a string, the quote before the colon would be escaped. */
const TAGS = `split_part(split_part(data, '"tags":', 2), ']', 1)`

function keysIn(session: string): string {
  const start = `user_key || ' ' || tool_key || ' ' || ${session}`
  return `string_to_array(${start} || replace(${TAGS}, ',', ',' || ${start} || '['), ',')`
}

/** SQL for the keys of a rule, which for one that holds in every session have an empty session. */
export const RULE_TAGS = keysIn('session_key')

/** SQL for the keys of a call: in its session, and with an empty one for a search of all sessions. */
export const CALL_TAGS = `(${keysIn('session_key')} || ${keysIn(`''`)})`

/** The keys of the rows that have one of some tags, or no tags. */
export function tagKeys(user: string, toolName: string, session: string, tags: number[]): string[] {
  const start = [user, toolName, session].map(columnKey).join(' ')
  return [start, ...tags.map((tag) => `${start}[${tag}`)]
}
