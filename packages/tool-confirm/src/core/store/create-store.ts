import { checkOptions } from '../check-options.ts'
import { checkDeclare, checkReads } from '../declaration.ts'
import { createRuleBook } from '../rules/local-rules.ts'
import { openRuleStorage } from '../rules/rule-storage.ts'
import { createStoredRuleBook } from '../rules/stored-rules.ts'
import { reachFor } from '../rules/tool-names.ts'
import type { Reach } from '../types.ts'
import * as pageMatcher from './matcher.ts'
import type { Matcher } from './state.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'
import { createStore } from './store.ts'

const CALLER = 'createConfirmationStore'
const REACHES: Reach[] = ['tool', 'exact', 'command', 'folder', 'origin']

function checkStoreOptions(options: ConfirmationStoreOptions): void {
  checkOptions(CALLER, options, {
    storage: 'object',
    user: 'string',
    tools: 'object',
    declare: 'object',
    reads: 'string',
    maxAutoAnswers: 'number',
  })
  checkReads(CALLER, options.reads)
  if (!((options.maxAutoAnswers ?? 0) >= 0)) {
    throw new TypeError(`${CALLER}: maxAutoAnswers must be a number, 0 or more.`)
  }
  for (const [name, tool] of Object.entries(options.tools ?? {})) {
    const where = `${CALLER}: tools["${name}"]`
    checkOptions(where, tool, { reach: 'string' })
    if (tool.reach != null && !REACHES.includes(tool.reach)) {
      throw new TypeError(`${where}: reach must be one of ${REACHES.join(', ')}.`)
    }
  }
}

/** Makes a store. Use one for each provider, never one for a whole module. */
export function createConfirmationStore(options: ConfirmationStoreOptions = {}): ConfirmationStore {
  checkStoreOptions(options)
  const declared = checkDeclare(CALLER, options.declare)
  const matcher: Matcher = {
    ...pageMatcher,
    grantOf: (call) => pageMatcher.grantOf(call, reachFor(options.tools, call.toolName)),
  }
  const { storage, user } = options
  const ruleBook =
    storage && user ? createStoredRuleBook(openRuleStorage(storage, user)) : createRuleBook()
  return createStore(
    options,
    { loaded: matcher, load: async () => matcher },
    ruleBook,
    () => declared,
  )
}
