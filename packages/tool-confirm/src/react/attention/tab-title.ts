import type { Translate } from '../labels/labels.ts'

/** How many calls wait in one part of the page. With `more`, there are others that it has not loaded. */
export interface TitleCount {
  count: number
  more?: boolean
  t: Translate
}

// A page has one title, so a chat and an inbox beside it share one count.
const counts = new Map<unknown, TitleCount>()
let observer: MutationObserver | undefined
let prefix = ''
let written: string | undefined

function prefixNow(): string {
  const all = [...counts.values()]
  const total = all.reduce((sum, { count }) => sum + count, 0)
  const shown = all.some(({ more }) => more) ? { count: `${total}+` } : total
  return all[0]?.t('titlePrefix', shown) ?? ''
}

function retitle(): void {
  const { title } = document
  const bare = title.startsWith(prefix.trim()) ? title.slice(prefix.length) : title
  prefix = prefixNow()
  if (title !== prefix + bare) document.title = prefix + bare
  written = document.title
}

/** Sets one owner's share of the count in the tab's title, or takes it away. */
export function countInTitle(owner: unknown, share?: TitleCount): void {
  if (share?.count) counts.set(owner, share)
  else if (!counts.delete(owner)) return
  retitle()
  // A router may set the title while calls wait.
  observer ??= new MutationObserver(() => document.title !== written && retitle())
  if (counts.size === 0) observer.disconnect()
  else observer.observe(document.head, { subtree: true, childList: true, characterData: true })
}
