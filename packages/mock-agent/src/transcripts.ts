import { logTurn, type TurnLog } from './turn-log.ts'

const MAX_TURNS = 1000

/** One turn, as `useSseChat` reads it from its `historyUrl`. */
export interface PastTurn {
  scope: string
  /** The user's message. */
  text: string
  frames: object[]
  done: boolean
}

/** One user's conversation with one model. */
export interface Thread {
  user: string
  session: string
  model: string
}

/** The latest turns of all chats, in memory. */
export interface Transcripts {
  /** Keeps a turn's stream, and gives the response to send in its place. */
  keep: (thread: Thread, turn: Pick<PastTurn, 'scope' | 'text'>, stream: Response) => Response
  /** A thread's turns, oldest first. */
  list: (thread: Thread) => PastTurn[]
  replay: (thread: Thread, scope: string) => Response | undefined
}

interface KeptTurn extends Pick<PastTurn, 'scope' | 'text'> {
  key: string
  log: TurnLog
}

/** A thread as the key of a map. */
export function threadKey({ user, session, model }: Thread): string {
  return JSON.stringify([user, session, model])
}

/** Makes the memory from which a reloaded page gets its conversation back. */
export function createTranscripts(): Transcripts {
  const kept: KeptTurn[] = []

  function turnsOf(thread: Thread): KeptTurn[] {
    const wanted = threadKey(thread)
    return kept.filter(({ key }) => key === wanted)
  }

  return {
    keep(thread, turn, stream) {
      const log = logTurn(stream)
      if (kept.push({ ...turn, key: threadKey(thread), log }) > MAX_TURNS) kept.shift()
      return log.read()
    },
    list: (thread) =>
      turnsOf(thread).map(({ scope, text, log }) => ({
        scope,
        text,
        frames: log.frames(),
        done: log.isDone(),
      })),
    replay: (thread, scope) =>
      turnsOf(thread)
        .find((turn) => turn.scope === scope)
        ?.log.read(),
  }
}
