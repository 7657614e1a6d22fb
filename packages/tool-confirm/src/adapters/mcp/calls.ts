import type { Declaration } from '../../core/types.ts'

/** The params of `tools/call`. */
export interface McpCall {
  name: string
  arguments?: unknown
}

/** An entry of `listTools()`. */
export type McpTool = Declaration & { name: string }

/** The calls that a client has under way on one server. */
export interface Calls {
  /** Counts a call as under way until `work` settles. */
  during: <Result>(call: McpCall, work: () => Promise<Result>) => Promise<Result>
  /**
   * What a request that arrives now is about. It names no call, so `call` is given only if there
   * is just one. `signal` aborts with the request's own, or once all those calls have ended.
   */
  current: (own?: AbortSignal) => { call?: McpCall; signal?: AbortSignal }
}

/** Follows the calls of one adapter. */
export function trackCalls(): Calls {
  const open = new Map<Promise<unknown>, McpCall>()
  return {
    during(call, work) {
      // Started in a later step, since a server in the same process can ask at once.
      const result = Promise.resolve().then(work)
      open.set(result, call)
      return result.finally(() => open.delete(result))
    },
    current(own) {
      if (open.size === 0 || own?.aborted) return { signal: own }
      const over = new AbortController()
      own?.addEventListener('abort', () => over.abort(own.reason))
      void Promise.allSettled(open.keys()).then(([first]) =>
        over.abort(first?.status === 'rejected' ? first.reason : undefined),
      )
      const [call] = open.values()
      return { call: open.size === 1 ? call : undefined, signal: over.signal }
    },
  }
}
