import { isRecord } from '../../../core/values.ts'
import { fromHttpError, refusalFor } from '../../shared/resume-errors.ts'
import { type Fields, fieldsBut, firstText, recordOf } from '../../shared/fields.ts'
import { type LangGraphStream, threadIdOf } from './stream.ts'

/** The run that a thread is paused in. */
interface PausedRun {
  /** What its host gave it, as options of `submit`. */
  options: Fields
  /** The thread's state, if it was read. */
  state?: unknown
}

/** Knows what the host submitted, which LangGraph does not carry over to a resume. */
export interface Submits {
  /** Makes a stream's `submit` note its options. Takes each stream as it is rendered. */
  watch: (stream: LangGraphStream) => void
  /** The run that this page submitted, or else the one that the server has on record. */
  pausedRun: (stream: LangGraphStream, needsState: boolean) => Promise<PausedRun>
}

/** The options that say where one run starts, or what it shows until it has. */
const ONE_RUN = /^(command|checkpoint|forkFrom|optimisticValues|runId|threadId|signal)$/

/** What a server adds to a run's `configurable` and `metadata`. */
const STAMPS = /^(__|langgraph_|checkpoint_|x-|user-agent$|(run|thread|graph|assistant|user)_id$)/

/** The client that `@langchain/react` makes, and never uses, beside a transport of the host's own. */
const UNUSED_CLIENT = 'http://localhost:8123'

function forResume(given: unknown): Fields {
  const { multitaskStrategy, ...options } = fieldsBut(given, ONE_RUN) ?? {}
  const { config } = options
  if (isRecord(config) && config.configurable) {
    options.config = { ...config, configurable: fieldsBut(config.configurable, /^checkpoint_/) }
  }
  // An answer that comes second must not cancel the run of the first, and start its tool again.
  const cancels = multitaskStrategy === 'interrupt' || multitaskStrategy === 'rollback'
  return cancels ? options : { ...options, multitaskStrategy }
}

function recordedOptions(run: unknown): Fields {
  const kwargs = recordOf(recordOf(run).kwargs)
  const { tags, recursion_limit, configurable } = recordOf(kwargs.config)
  const context = fieldsBut(kwargs.context, STAMPS) && kwargs.context
  // Python's server takes only one of the two, and keeps them equal.
  const own = context ? undefined : fieldsBut(configurable, STAMPS)
  const options = {
    context,
    config: fieldsBut({ tags, recursion_limit, configurable: own }),
    metadata: fieldsBut(recordOf(run).metadata, STAMPS),
    interruptBefore: kwargs.interrupt_before,
    interruptAfter: kwargs.interrupt_after,
    streamSubgraphs: kwargs.subgraphs,
    streamResumable: kwargs.resumable || undefined,
    durability: kwargs.durability,
  }
  return fieldsBut(options) ?? {}
}

async function recordedRun(stream: LangGraphStream, known?: Fields): Promise<PausedRun> {
  const { client } = stream
  const threadId = threadIdOf(stream)
  const isUnused = stream.respondAll && recordOf(client?.threads).apiUrl === UNUSED_CLIENT
  const paused: PausedRun = { options: known ?? {} }
  if (!client || !threadId || isUnused) return paused
  try {
    paused.state = await client.threads.getState(threadId)
    const runId = firstText(recordOf(recordOf(paused.state).metadata).run_id)
    if (runId && !known) paused.options = recordedOptions(await client.runs.get(threadId, runId))
  } catch (error) {
    // A proxy may not serve these routes. After any other failure, a retry can still keep it all.
    const { status } = recordOf(error)
    if (status === 403 || status === 404 || status === 405) return paused
    throw refusalFor(fromHttpError(error), true)
  }
  return paused
}

/** Stands for a thread from its first message on. */
function keyOf({ threadId, messages }: LangGraphStream): string | undefined {
  return threadId ?? messages[0]?.id
}

/** Makes the record of one hook. */
export function createSubmits(): Submits {
  const watched = new WeakSet<LangGraphStream>()
  let last: { thread: string | undefined; options: Fields } | undefined
  let shown: string | undefined

  function note(options: Fields, running: unknown): void {
    const own = { thread: firstText(options.threadId, shown), options: forResume(options) }
    last = own
    // If no thread came of it, the next one to be shown is some other.
    const forget = (): void => {
      if (last === own && !own.thread) last = undefined
    }
    Promise.resolve(running).then(forget, forget)
  }

  function submitted(stream: LangGraphStream): Fields | undefined {
    const isOwn =
      last?.thread === keyOf(stream) || (last?.thread && last.thread === threadIdOf(stream))
    return isOwn ? last?.options : undefined
  }

  return {
    watch(stream) {
      shown = keyOf(stream)
      if (last) last.thread ??= shown
      if (watched.has(stream)) return
      watched.add(stream)
      // Neither hook shows the options of a run, and the host already calls this function.
      const submit = stream.submit.bind(stream)
      const noting: LangGraphStream['submit'] = (input, options) => {
        const running = submit(input, options)
        const given = recordOf(options)
        if (options?.command?.resume === undefined) note(given, running)
        // The host's answer to an interrupt of its own may bring new options.
        else Object.assign(submitted(stream) ?? {}, fieldsBut(forResume(given), /^onError$/))
        return running
      }
      Reflect.set(stream, 'submit', noting)
    },
    async pausedRun(stream, needsState) {
      const options = submitted(stream)
      return options && !needsState ? { options } : recordedRun(stream, options)
    },
  }
}
