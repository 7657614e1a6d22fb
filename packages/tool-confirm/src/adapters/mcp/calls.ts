import type { Declaration } from '../../core/types.ts'

/** The params of `tools/call`. */
export interface McpCall {
  name: string
  arguments?: unknown
}

/** An entry of `listTools()`. */
export type McpTool = Declaration & { name: string }

/** The calls that a client has under way on one server, by their results. */
export type OpenCalls = Map<Promise<unknown>, McpCall>

/**
 * What a request that arrives now is about. It names no call, so `call` is given only if there is
 * just one. `signal` aborts with the request's own, or once all those calls have ended.
 */
export function currentCall(
  open: OpenCalls,
  own?: AbortSignal,
): { call?: McpCall; signal?: AbortSignal } {
  if (open.size === 0 || own?.aborted) return { signal: own }
  const over = new AbortController()
  own?.addEventListener('abort', () => over.abort(own.reason))
  void Promise.allSettled(open.keys()).then(([first]) =>
    over.abort(first?.status === 'rejected' ? first.reason : undefined),
  )
  const [call] = open.values()
  return { call: open.size === 1 ? call : undefined, signal: over.signal }
}
