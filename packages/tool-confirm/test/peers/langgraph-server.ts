import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessage, AIMessageChunk, ToolMessage } from '@langchain/core/messages'
import { ChatGenerationChunk } from '@langchain/core/outputs'
import {
  END,
  interrupt,
  MessagesAnnotation,
  MessagesValue,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from '@langchain/langgraph'
import { createAgent, humanInTheLoopMiddleware, tool } from 'langchain'
import { z } from 'zod'
import { MODES } from './langgraph.ts'

/**
 * The person's message is the script: "a b, c" removes `a` and `b` in one step, and then `c`. One
 * that ends in a full stop gets only text.
 */
function nextReply(messages) {
  const turn = messages.findLastIndex(({ type }) => type === 'human')
  const script = messages[turn].text
  const step = messages.slice(turn).filter(({ type }) => type === 'ai').length
  const paths = script.endsWith('.') ? [] : (script.split(', ')[step]?.split(' ') ?? [])
  const tool_calls = paths.map((path) => ({ id: `call_${path}`, name: 'rm', args: { path } }))
  return new AIMessage({
    id: crypto.randomUUID(),
    content: paths.length ? '' : 'Done.',
    tool_calls,
  })
}

class ScriptedModel extends BaseChatModel {
  _llmType() {
    return 'scripted'
  }
  bindTools = () => this
  _generate = async (messages) => ({ generations: [{ text: '', message: nextReply(messages) }] })

  /** As a provider streams: the text, each call's name and then its arguments, and an ending. */
  async *_streamResponseChunks(messages, _options, callbacks) {
    const { id, content, tool_calls } = nextReply(messages)
    const pieces = tool_calls.flatMap(({ id: callId, name, args }, index) => [
      { tool_call_chunks: [{ index, id: callId, name, args: '' }] },
      { tool_call_chunks: [{ index, args: JSON.stringify(args) }] },
    ])
    const finish_reason = content ? 'stop' : 'tool_calls'
    for (const piece of [{ content }, ...pieces, { response_metadata: { finish_reason } }]) {
      const message = new AIMessageChunk({ id, content: '', ...piece })
      const chunk = new ChatGenerationChunk({ text: message.text, message })
      yield chunk
      await callbacks?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, {
        chunk,
      })
    }
  }
}

function agentGraph(interruptMode, execute) {
  const schema = z.object({ path: z.string() })
  return createAgent({
    model: new ScriptedModel({}),
    contextSchema: z.object({ tenant: z.string().optional() }),
    tools: [tool(({ path }, config) => execute(path, config), { name: 'rm', schema })],
    middleware: [humanInTheLoopMiddleware({ interruptOn: { rm: true }, interruptMode })],
  })
}

/** Asks in the Agent Inbox's way, and writes the same kind of message whether or not the tool ran. */
function humanGraph(execute) {
  async function review({ messages }) {
    const [{ id, name, args }] = messages.at(-1).tool_calls
    const config = { allow_accept: true, allow_edit: true, allow_ignore: true, allow_respond: true }
    const [response] = interrupt([{ action_request: { action: name, args }, config }])
    const runs = response.type === 'accept' || response.type === 'edit'
    const content = runs ? await execute(response.args.args.path) : (response.args ?? 'Ignored.')
    return { messages: [new ToolMessage({ tool_call_id: id, status: 'success', content })] }
  }
  return new StateGraph(MessagesAnnotation)
    .addNode('model', ({ messages }) => ({ messages: [nextReply(messages)] }))
    .addNode('review', review)
    .addEdge(START, 'model')
    .addConditionalEdges('model', ({ messages }) =>
      messages.at(-1).tool_calls.length ? 'review' : END,
    )
    .addEdge('review', 'model')
    .compile()
}

/** The person's message is a JSON list. Each item is the value of an interrupt, and any truthy answer runs. */
function plainGraph(execute) {
  async function ask({ value }) {
    const answer = interrupt(value)
    if (value.responseSchema?.properties ? answer.approved : answer) await execute(value)
    return { answers: [answer] }
  }
  const answers = new ReducedValue(z.array(z.unknown()).default([]), {
    reducer: (all, more) => [...all, ...more],
  })
  return new StateGraph(new StateSchema({ messages: MessagesValue, answers }))
    .addNode('ask', ask)
    .addConditionalEdges(START, ({ messages }) =>
      JSON.parse(messages.at(-1).text).map((value) => new Send('ask', { value })),
    )
    .compile()
}

/** The server polls for new runs, and for the end of each, about twice a second. This hurries it. */
function shortenPolls() {
  const { setTimeout: real } = globalThis
  const isPoll = (ms) =>
    ms > 10 && ms <= 1000 && /langgraph-api/.test(new Error().stack.split('\n')[3])
  globalThis.setTimeout = (run, ms, ...rest) => real(run, isPoll(ms) ? ms / 25 : ms, ...rest)
  return () => void (globalThis.setTimeout = real)
}

/** The real LangGraph server, in this process, with the graphs `batched`, `per_call`, `human` and `plain`. */
export async function startLangGraph(execute: (path: string, config) => unknown) {
  process.env.LOG_LEVEL = 'silent'
  const { startServer } = await import('@langchain/langgraph-api/server')
  const restorePolls = shortenPolls()
  const built = Object.fromEntries(MODES.map((mode) => [mode, agentGraph(mode, execute)]))
  globalThis.testGraphs = { ...built, human: humanGraph(execute), plain: plainGraph(execute) }
  // The server loads its graphs from a file.
  const cwd = mkdtempSync(join(tmpdir(), 'tool-confirm-langgraph-'))
  const names = Object.keys(globalThis.testGraphs)
  writeFileSync(
    join(cwd, 'graphs.mjs'),
    `export const { ${names.join(', ')} } = globalThis.testGraphs`,
  )
  const graphs = Object.fromEntries(names.map((name) => [name, `graphs.mjs:${name}`]))
  const { host, cleanup } = await startServer({
    port: 0,
    host: '127.0.0.1',
    nWorkers: 4,
    cwd,
    graphs,
  })
  return {
    apiUrl: `http://${host}`,
    async close() {
      await cleanup()
      restorePolls()
      rmSync(cwd, { recursive: true, force: true })
    },
  }
}
