import { type ReactElement, useSyncExternalStore } from 'react'

function watchTitle(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange)
  observer.observe(document.head, { subtree: true, childList: true, characterData: true })
  return () => observer.disconnect()
}

/** The title of the story's frame, which no tab shows. */
export function TabTitle(): ReactElement {
  return <p>The tab’s title: {useSyncExternalStore(watchTitle, () => document.title)}</p>
}
