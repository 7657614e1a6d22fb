import type { ToolCall } from 'tool-confirm/server'
import { type LoggedEvent, TurnLog } from './turn-log.ts'

/** How many turns are kept, of all chats together. */
export const MAX_TURNS = 1000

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

/** A call that the agent has left to a job. */
export interface LeftCall extends ToolCall {
  approvalId: string
  /** What the agent says if it runs. */
  success: string
}

/** A turn as it is written down. */
export interface SavedTurn extends Thread, Pick<PastTurn, 'scope' | 'text'> {
  events: LoggedEvent[]
  /** The turn stays open until this call has ended. */
  leftCall?: LeftCall
}

/** Where turns outlive the process. `save` gets a turn when it is left to a job, and when it ends. */
export interface TurnArchive {
  turns: SavedTurn[]
  save: (turn: SavedTurn) => void
}

/** A turn in memory. */
export interface KeptTurn extends Omit<SavedTurn, 'events'> {
  log: TurnLog
}

/** The latest turns of all chats. */
export interface Transcripts {
  /** Keeps a turn's stream, and gives the response to send in its place. */
  keep: (
    turn: Omit<KeptTurn, 'log'>,
    stream: Response,
    leftCall: () => LeftCall | undefined,
  ) => Response
  /** A thread's turns, oldest first. */
  list: (thread: Thread) => PastTurn[]
  replay: (thread: Thread, scope: string) => Response | undefined
  /** The turns that stay open for a job, in one thread or in all. */
  waiting: (thread?: Thread) => KeptTurn[]
  end: (turn: KeptTurn, lastFrames?: object[]) => void
}

/** A thread as the key of a map. */
export function threadKey({ user, session, model }: Thread): string {
  return JSON.stringify([user, session, model])
}

/** Makes the memory from which a page gets its conversation back. `onLeft` hears of work for the job. */
export function createTranscripts(onLeft: () => void, archive?: TurnArchive): Transcripts {
  const kept: KeptTurn[] = (archive?.turns ?? []).map(({ events, ...turn }) => ({
    ...turn,
    log: new TurnLog(events),
  }))

  function turnsOf(thread: Thread): KeptTurn[] {
    return kept.filter((turn) => threadKey(turn) === threadKey(thread))
  }

  function save({ log, ...turn }: KeptTurn): void {
    archive?.save({ ...turn, events: log.events })
  }

  function end(turn: KeptTurn, lastFrames?: object[]): void {
    turn.log.end(lastFrames)
    save(turn)
  }

  return {
    keep(started, stream, leftCall) {
      const turn: KeptTurn = { ...started, log: new TurnLog() }
      if (kept.push(turn) > MAX_TURNS) kept.shift()
      function onScriptEnd(): void {
        turn.leftCall = leftCall()
        if (!turn.leftCall) return end(turn)
        save(turn)
        onLeft()
      }
      void turn.log.take(stream).then(onScriptEnd, onScriptEnd)
      return turn.log.read()
    },
    list: (thread) =>
      turnsOf(thread).map(({ scope, text, log }) => ({
        scope,
        text,
        frames: log.frames(),
        done: log.isDone,
      })),
    replay: (thread, scope) =>
      turnsOf(thread)
        .find((turn) => turn.scope === scope)
        ?.log.read(),
    waiting: (thread) =>
      (thread ? turnsOf(thread) : kept).filter(({ leftCall, log }) => leftCall && !log.isDone),
    end,
  }
}
