import type { Gate } from 'tool-confirm/server'
import * as v from 'valibot'
import { type LoopContext, playTurn } from './agent-loop.ts'
import type { Faults } from './faults.ts'
import { errorReply, readBody } from './json-body.ts'
import { pickScenario } from './scenarios/index.ts'
import type { Execution } from './tools.ts'
import { type LeftCall, threadKey, type Transcripts } from './transcripts.ts'
import { textFrame } from './turn.ts'

const DEFAULT_MODEL = 'scripted'

const ChatRequest = v.object({
  messages: v.array(v.object({ role: v.string(), content: v.nullish(v.string(), '') })),
  session_id: v.pipe(v.string(), v.nonEmpty()),
  scope: v.optional(v.string(), () => crypto.randomUUID()),
  model: v.optional(v.string(), DEFAULT_MODEL),
  stream: v.optional(v.boolean(), false),
  confirm_tool_calls: v.optional(v.boolean(), true),
  disabled_tools: v.optional(v.array(v.string()), []),
})

type Output = Pick<LoopContext, 'run' | 'paceMs' | 'writeText' | 'writeFrame'>

/** What the chat route shares with the rest of the backend. */
export interface ChatContext {
  gate: Gate
  paceMs: number
  deadlineMs?: number
  onDisconnect: 'abort' | 'wait'
  transcripts: Transcripts
  faults: Faults
  onExecute: (execution: Omit<Execution, 'id' | 'at'>) => void
}

/** Makes the handler of `POST …/api/chat`. */
export function createChatRoute(
  context: ChatContext,
): (request: Request, user: string) => Promise<Response> {
  const { gate, paceMs, transcripts, faults } = context
  const liveTurns = new Map<string, AbortController>()

  return async (request, user) => {
    const body = await readBody(request, ChatRequest)
    if (body instanceof Response) return body
    const { session_id: session, scope, model, confirm_tool_calls: confirm } = body
    if (confirm && !body.stream) {
      return errorReply(400, 'Confirmation needs stream: true. Or send confirm_tool_calls: false.')
    }
    const prompt = body.messages.findLast(({ role }) => role === 'user')
    if (!prompt) return errorReply(400, 'messages holds no message from the user.')
    const scenario = pickScenario(prompt.content)

    // A new message ends the turn before it, even one whose page has gone, unless it is left to the job.
    const thread = threadKey({ user, session, model })
    const turn = new AbortController()
    liveTurns.get(thread)?.abort()
    liveTurns.set(thread, turn)
    faults.prepare(session, scenario)
    // A server does not see a stream close while the network is down, and the job needs the turn kept.
    const outlivesPage = scenario.trap === 'stop-offline' || scenario.leavesCall
    const onDisconnect = outlivesPage ? 'wait' : context.onDisconnect

    const timeoutMs = scenario.timeoutMs && (context.deadlineMs ?? scenario.timeoutMs)
    const hide = body.disabled_tools
    const options = { user, session, scope, confirm, hide, timeoutMs, signal: turn.signal }
    let leftCall: LeftCall | undefined
    const play = (output: Output): Promise<void> =>
      playTurn(scenario, {
        ...output,
        session,
        model,
        hasLeftCall: transcripts.waiting({ user, session, model }).length > 0,
        onLeave: (call) => (leftCall = call),
        onExecute: (call) => context.onExecute({ ...call, session }),
      }).finally(() => {
        if (liveTurns.get(thread) === turn) liveTurns.delete(thread)
      })

    if (body.stream) {
      const stream = gate.stream({ ...options, onDisconnect }, (run, write) =>
        play({
          run,
          paceMs,
          writeFrame: write,
          writeText: (text) => write(textFrame(text)),
        }),
      )
      if (onDisconnect === 'abort' || !stream.ok) return stream
      const started = { user, session, model, scope, text: prompt.content }
      return transcripts.keep(started, stream, () => leftCall)
    }
    const message = { role: 'assistant', content: '' }
    await play({
      run: gate.openRun(options),
      paceMs: 0,
      writeFrame: () => {},
      writeText: (text) => {
        message.content += text
      },
    })
    const choices = [{ index: 0, message, finish_reason: 'stop' }]
    return Response.json({ object: 'chat.completion', choices })
  }
}

/** Answers `GET …/api/chat`: a chat's turns or, with `scope`, the stream of one of them. */
export function readChat(transcripts: Transcripts, request: Request, user: string): Response {
  const query = new URL(request.url).searchParams
  const session = query.get('session_id')
  if (!session) return errorReply(400, 'session_id is missing.')
  const thread = { user, session, model: query.get('model') ?? DEFAULT_MODEL }
  const scope = query.get('scope')
  if (!scope) return Response.json({ turns: transcripts.list(thread) })
  return transcripts.replay(thread, scope) ?? errorReply(404, 'There is no such turn.')
}
