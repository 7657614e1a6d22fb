// What a tool's name says that it does. A name that says nothing certain is taken to write.
import type { DeclaredCall } from '../types.ts'
import { cachedByName, wordsOf } from './names.ts'
import { actionOf, ENDS, REMOVES, removes } from './removes.ts'
import { CODE, COMMANDS, FILES, suggests, URLS } from './vocabulary.ts'

type Effect = 'read' | 'write' | 'destructive'

/** What a tool's name says about it. */
export interface ToolTraits {
  effect: Effect
  /** It does more than read, even if it is declared to read. */
  overrulesHint: boolean
  /** It fetches the page at its `url`, and does nothing else with it. */
  fetches: boolean
  /** It writes text for people to read. */
  writesProse: boolean
  /** Its `query` is code. */
  queriesDatabase: boolean
  /** What it reads is a password, a key or a token. */
  readsSecrets: boolean
}

function anyOf(words: string): RegExp {
  return new RegExp(`\\b(${words.replaceAll(' ', '|')})\\b`)
}

const READ_VERBS = anyOf('get retrieve describe inspect find fetch show explain ls grep glob')

/** These are nouns and adjectives too, as in `archive_list`, `list_share` and `mark_read`. */
const READ_VERBS_OR_NOUNS = anyOf('list search read lookup view count query aggregate')

/** Verbs that act wherever they stand in a name. */
const ACTS = anyOf(
  'add append insert upsert create make write edit update modify alter replace set ' +
    'put save upload download send reply submit publish unpublish pop ' +
    'increment decrement incr decr toggle enable activate complete mark assign unassign approve ' +
    'reject accept subscribe unsubscribe install execute exec apply restart rebuild ' +
    'reindex refresh regenerate generate rotate restore reorder sell buy pay ack ' +
    'acknowledge consume dismiss click provision',
)

/** Verbs that no read begins with, and the thing that they change. */
const CHANGES =
  /\b(create|add|insert|upsert|update|edit|modify|set|put|write|upload|send|reply|submit|publish|pay|buy|sell) \w/

/** Verbs that act, but that name a thing in `get_merge_request` or `list_deploy_keys`. */
const ACTS_OR_NOUNS = anyOf(
  'run post push patch merge deploy sync copy clone duplicate share archive unarchive start stop ' +
    'pause resume close open lock unlock block unblock allow deny follow unfollow pin unpin star ' +
    'unstar mute unmute flag join leave register schedule trigger transfer forward export attach ' +
    'detach link unlink switch turn rate sort shuffle fill type build init configure manage check ' +
    'uncheck confirm finalize process record track log bump print play load swap convert migrate ' +
    'new store change import invite claim grant press empty like',
)

const JOINS = anyOf('and or then und oder et ou y')

const FETCHES = /fetch\b|\b(browser?|https?|curl|scrape)\b/
const OPENS_URL = /^(open|visit|load) (url|page)$/

const SEVERAL =
  /s\b|^(in|by|for) |\b(all|children|people|dir|directory|folder|history|data|media)\b/

const WRITES_PROSE = anyOf('create add update send reply post comment append draft')

/** What holds text that a machine acts on. */
const MACHINE_TEXT =
  /\b(code|config\w*|polic\w+|rule|workflow|template|secret|dns|manifest|schema|query|migration|trigger|job|cron|webhook|gist|snippet|lambda|function|prompt|agent|input|key(stroke)?|cell|notebook)s?\b|http/

const DATABASE =
  /quer(y|ies)|sql|db\b|database|postgres|mongo|redis|snowflake|clickhouse|athena|redshift|oracle|neo ?j|cypher|graph ?ql/

const SECRET_NOUN =
  /\b(secret|password|credential|token|(api|access|private|secret) key)s?( values?| by \w+| get| read)?$/

function reads(action: string): boolean {
  // In `calendar.events.list` the verb has a piece of its own. `k8s` and `s3` are one word each.
  const piece = action.replace(/.*[./:]/, '').replace(/(?<=[a-z])\d+(?=[a-z])/g, '')
  const words = wordsOf(piece)
    .replace('look up', 'lookup')
    .replace(/\bbatch (?=get\b|read \w)/, '')
    .split(' ')
  const at = words.findIndex((word) => READ_VERBS.test(word) || READ_VERBS_OR_NOUNS.test(word))
  if (at < 0 || at > 1) return false
  const before = `${wordsOf(action.replace(/[^./:]*$/, ''))} ${words.slice(0, at).join(' ')}`
  if (ACTS_OR_NOUNS.test(before)) return false
  if (READ_VERBS.test(words[at]!)) return true
  // `slack_list_channels` lists several things. In `mailing_list_signup` the list is the thing.
  const after = words.slice(at + 1).join(' ')
  if (at === 1 && words[at] === 'list' && after && !SEVERAL.test(after)) return false
  return !ACTS_OR_NOUNS.test(words.at(-1)!)
}

/** `query` is left out, since `execute_query` may well be held to reading. */
function actsBeforeReading(action: string): boolean {
  const words = wordsOf(action).split(' ')
  const at = words.findIndex(
    (word) => suggests(word, READ_VERBS, READ_VERBS_OR_NOUNS) && word !== 'query',
  )
  return at < 0 ? suggests(action, CHANGES) : ACTS.test(words.slice(0, at).join(' '))
}

function firstWord(text: string): string {
  return wordsOf(text)
    .replace(/^(auto|should|force|also) /, '')
    .split(' ')[0]!
}

/** Whether a flag's name, such as `markAsRead`, says to act. */
export function isActingFlag(name: string): boolean {
  return suggests(firstWord(name), REMOVES, ENDS, ACTS)
}

/** Whether a selector's value, such as `archive` or `post`, says to act. */
export function isActingChoice(value: string): boolean {
  return suggests(firstWord(value), REMOVES, ENDS, ACTS, ACTS_OR_NOUNS)
}

/** Reads a tool's name. */
export const traitsOf = /* @__PURE__ */ cachedByName((toolName): ToolTraits => {
  const action = actionOf(toolName)
  const isRemoval = removes(toolName)
  // Any word in another script could be the verb.
  const acts = isRemoval || suggests(action, ACTS, JOINS) || /[^ -~]/.test(action)
  const isRead = !acts && reads(action)
  const isFetcher = suggests(action, FETCHES) && !acts && !suggests(action, ACTS_OR_NOUNS, COMMANDS)
  return {
    effect: isRemoval ? 'destructive' : isRead ? 'read' : 'write',
    overrulesHint: suggests(action, JOINS) || actsBeforeReading(action),
    fetches: isFetcher || suggests(action, OPENS_URL) || (isRead && suggests(action, /\burl\b/)),
    writesProse:
      suggests(action, WRITES_PROSE) &&
      !suggests(action, JOINS, MACHINE_TEXT, FILES, URLS) &&
      // What `mcp__shell__send` sends is told by the name of its server.
      !suggests(toolName, COMMANDS, CODE),
    queriesDatabase: suggests(toolName, DATABASE),
    readsSecrets: suggests(action, SECRET_NOUN),
  }
})

/** What a tool does, by its declaration and its name. Where they disagree, it is the more harmful. */
export function effectOf({ toolName, declaration }: Omit<DeclaredCall, 'args'>): Effect {
  const { effect, overrulesHint } = traitsOf(toolName)
  const { readOnlyHint, destructiveHint } = declaration?.annotations ?? {}
  if (destructiveHint || effect === 'destructive') return 'destructive'
  if (readOnlyHint === undefined) return effect
  return readOnlyHint && !overrulesHint ? 'read' : 'write'
}
