import { createStore } from 'zustand/vanilla'
import { SetMap } from '../set-map.ts'

/** That something changed: which listeners to tell, and what. */
export interface Notice<Subject> {
  topics: readonly string[]
  subject: Subject
}

/** Holds state, and tells only the listeners of the topics that a change concerns. */
export interface Notifier<State, Subject> {
  getState: () => State
  listen: (topic: string, listener: (subject: Subject) => void) => () => void
  /** Queues a notice. One that is in the queue already stays there once. */
  mark: (notice: Notice<Subject>) => void
  /** Delivers the queued notices. */
  publish: () => void
  /** Queues a notice for one topic, and delivers the queue. */
  tell: (topic: string, subject: Subject) => void
}

/** Makes a notifier, on one Zustand store. */
export function createNotifier<State extends object, Subject>(
  initial: State,
): Notifier<State, Subject> {
  const store = createStore<{ state: State; notice?: Notice<Subject> }>(() => ({ state: initial }))
  const listeners = new SetMap<string, (subject: Subject) => void>()
  const queue = new Set<Notice<Subject>>()
  let publishing = false

  function deliver({ topics, subject }: Notice<Subject>): void {
    for (const topic of topics) {
      // A copy, or a listener that subscribes again would be called without end.
      for (const listener of Array.from(listeners.get(topic))) {
        try {
          listener(subject)
        } catch (error) {
          // A host's mistake must not keep an answer from going out.
          console.error('tool-confirm: a store listener threw.', error)
        }
      }
    }
  }

  function publish(): void {
    // A listener may act on the store. What it changes joins the queue that is being emptied.
    if (publishing) return
    publishing = true
    for (const notice of queue) {
      queue.delete(notice)
      store.setState({ notice })
    }
    publishing = false
  }

  store.subscribe(({ notice }) => deliver(notice!))

  return {
    getState: () => store.getState().state,
    listen(topic, listener) {
      listeners.add(topic, listener)
      return () => listeners.delete(topic, listener)
    },
    mark: (notice) => void queue.add(notice),
    publish,
    tell(topic, subject) {
      queue.add({ topics: [topic], subject })
      publish()
    },
  }
}
