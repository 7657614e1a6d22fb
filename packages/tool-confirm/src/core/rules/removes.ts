import { cachedByName, wordsOf } from './names.ts'

/** Names that say that something is moved or deleted. */
export const REMOVES =
  /\b(delete|remove|rm|unlink|move|mv|rename|drop\b|destroy|purge|erase|trash|truncate|wipe)/

/** Verbs that put an end to something. */
export const ENDS =
  /\b(del|cancel|revoke|terminate|kill|reset|clear|uninstall|discard|prune|flush|evict|expire|deactivate|disable|ban|void)\b/

/** The piece of a tool's name that says what it does: `upload` in `mcp__search__upload`. */
export function actionOf(toolName: string): string {
  return toolName
    .split('__')
    .at(-1)!
    .replace(/([A-Z])([A-Z][a-z]{2})/g, '$1 $2')
}

/** Whether a tool's name has a removing verb. */
export const removes = /* @__PURE__ */ cachedByName((toolName): boolean => {
  // In `list_deleted_items` the word only says what is listed.
  const words = wordsOf(actionOf(toolName)).replace(/\b(get|list|search|find) \w+ed\b/, '')
  return REMOVES.test(words) || ENDS.test(words)
})
