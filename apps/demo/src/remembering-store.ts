import { type GateStore, memoryStore, type Rule } from 'tool-confirm/server'
import { readPreference, writePreference } from './preferences.ts'

const USER = 'demo'

const isLasting = (rule: Rule): boolean => rule.session === undefined

/**
 * A memory store whose `allow_always` rules are also kept in `localStorage`. They outlive the page,
 * as they would outlive a real server's process.
 */
export async function rememberingStore(): Promise<GateStore> {
  const store = memoryStore()
  const lasting = async (): Promise<Rule[]> => (await store.rules(USER)).rules.filter(isLasting)

  async function load(): Promise<void> {
    await store.commit({ user: USER, dropRules: await lasting() })
    try {
      const saved: Rule[] = JSON.parse(readPreference('rules') ?? '[]')
      for (const addRule of saved) await store.commit({ user: USER, addRule })
    } catch (error) {
      console.warn('A saved rule cannot be read, so its calls will ask again.', error)
    }
  }

  await load()
  // Each tab has a gate of its own, and must not go on using a rule that another has revoked.
  addEventListener('storage', () => void load())

  return {
    ...store,
    async commit(change) {
      const result = await store.commit(change)
      if (change.addRule || change.dropRules?.length) {
        writePreference('rules', JSON.stringify(await lasting()))
      }
      return result
    },
  }
}
