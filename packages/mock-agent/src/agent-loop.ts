import type { GateRun } from 'tool-confirm/server'
import { sleep } from './sleep.ts'
import { type Execution, tools } from './tools.ts'
import type { LeftCall } from './transcripts.ts'
import { type Call, type CallResult, reportOf, type Scenario, type Turn } from './turn.ts'

/** Time to press Stop, which a quicker pace must not take away. */
const THINK_MS = 1500

/** What one turn of the agent works with. */
export interface LoopContext {
  run: GateRun
  session: string
  model: string
  hasLeftCall: boolean
  paceMs: number
  writeText: (text: string) => void
  writeFrame: (frame: Record<string, unknown>) => void
  onExecute: (call: Pick<Execution, 'toolName' | 'server' | 'args'>) => void
  onLeave: (call: LeftCall) => void
}

function createTurn(context: LoopContext): Turn {
  const { run, model, hasLeftCall, paceMs, writeText, writeFrame, onExecute } = context
  const finished = new Set<string>()
  let afterText = false

  async function wait(ms: number): Promise<void> {
    await sleep(ms, run.signal)
    run.signal.throwIfAborted()
  }

  const pause = (beats: number): Promise<void> => wait(beats * paceMs)

  async function say(text: string): Promise<void> {
    const paragraph = afterText ? `\n\n${text}` : text
    afterText = true
    for (const piece of paragraph.match(/[^]{1,10}/gu) ?? []) {
      await pause(1)
      writeText(piece)
    }
  }

  async function streamArguments({ tool, args }: Call, toolCallId: string): Promise<void> {
    const label = { tool_name: tool, tool_call_id: toolCallId }
    writeFrame({ type: 'tool_start', ...label, arguments: {}, provenance: { provisional: true } })
    for (const text of JSON.stringify(args).match(/[^]{1,12}/gu) ?? []) {
      await pause(2)
      writeFrame({ type: 'tool_args', ...label, text })
    }
  }

  // Like many local models, this one numbers its calls from `call_0` in every step.
  async function issue(call: Call, index: number): Promise<CallResult> {
    const { tool: toolName, agent, message } = call
    const tool = tools.get(toolName)
    if (!tool) throw new Error(`The script calls "${toolName}", which is not a tool.`)
    const key = JSON.stringify([toolName, call.args])
    if (finished.has(key)) {
      return { status: 'duplicate', text: 'The same call already finished in this turn.' }
    }
    afterText = false
    const toolCallId = `call_${index}`
    if (call.provisional) await streamArguments(call, toolCallId)
    const guarded = run.guard(
      toolName,
      async (args: Call['args']) => {
        onExecute({ toolName, server: tool.server, args })
        await sleep(15 * paceMs, run.signal)
        return tool.run(args)
      },
      { server: tool.server, agent, message },
    )
    const result = await guarded(call.args, { toolCallId })
    // The model repeats what it is told, and an error's text can hold a secret.
    if (result.status === 'failed') return { status: 'failed', text: 'The tool failed.' }
    if (result.status !== 'done') return { status: result.status, text: result.message }
    finished.add(key)
    return { status: 'done', text: result.value }
  }

  // Nothing in this process waits for the answer, so the call outlives a restart.
  async function leave({ tool: toolName, args }: Call, success: string): Promise<void> {
    const state = await run.request({ toolName, args })
    const { approvalId, status, message = '', approvers, choices, accepts } = state
    if (status !== 'pending' && status !== 'allowed') {
      return say(reportOf({ status, text: message }, success))
    }
    context.onLeave({ approvalId, toolName, args, success })
    writeFrame({
      type: 'tool_start',
      tool_name: toolName,
      tool_call_id: 'call_0',
      arguments: args,
      approval_id: approvalId,
      awaiting_confirmation: status === 'pending',
      session_id: context.session,
      scope: run.scope,
      expires_in_ms: state.expiresInMs,
      requested: true,
      approvers,
      choices,
      accepts,
    })
  }

  return {
    model,
    hasLeftCall,
    leave: (call, success) => pause(4).then(() => leave(call, success)),
    say,
    think: () => wait(paceMs === 0 ? 0 : THINK_MS),
    call: (call) => pause(4).then(() => issue(call, 0)),
    parallel: (calls) => pause(4).then(() => Promise.all(calls.map(issue))),
  }
}

/** Plays a scenario until it ends or its run is stopped. Every tool goes through the gate. */
export async function playTurn(scenario: Scenario, context: LoopContext): Promise<void> {
  try {
    await scenario.play(createTurn(context))
  } catch (error) {
    if (!context.run.signal.aborted) throw error
  }
}
