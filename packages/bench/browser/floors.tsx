import { type ReactElement, type ReactNode, useCallback, useSyncExternalStore } from 'react'
import { BareButtons, Card, range } from './card.tsx'

/** Bare buttons on a per-key store. */
export function bare(count: number): ReactElement {
  const statuses = new Map<number, string>()
  const listeners = new Map<number, () => void>()

  function set(n: number, status: string): void {
    statuses.set(n, status)
    listeners.get(n)?.()
  }

  async function answer(n: number, allowed: boolean): Promise<void> {
    set(n, 'sending')
    await Promise.resolve()
    set(n, allowed ? 'allowed' : 'denied')
  }

  function Row({ n }: { n: number }): ReactElement {
    const subscribe = useCallback(
      (listener: () => void) => {
        listeners.set(n, listener)
        return () => listeners.delete(n)
      },
      [n],
    )
    const status = useSyncExternalStore(subscribe, () => statuses.get(n) ?? 'pending')
    return (
      <>
        <Card n={n} />
        <BareButtons n={n} status={status} answer={(allowed) => answer(n, allowed)} />
      </>
    )
  }

  return (
    <>
      {range(count).map((n) => (
        <Row key={n} n={n} />
      ))}
    </>
  )
}

/** React inserts the root's own children one by one, which would slow the floor down. */
function OneChild({ children }: { children: ReactNode }): ReactNode {
  return children
}

/** The cards alone. */
export function unwrapped(count: number): ReactElement {
  return (
    <OneChild>
      {range(count).map((n) => (
        <Card key={n} n={n} />
      ))}
    </OneChild>
  )
}
