import { Command, MemorySaver } from '@langchain/langgraph'
import { createAgent, FakeToolCallingModel, humanInTheLoopMiddleware, tool } from 'langchain'
import { z } from 'zod'

for (const prefix of ['LANGSMITH', 'LANGCHAIN']) {
  process.env[`${prefix}_TRACING`] = process.env[`${prefix}_TRACING_V2`] = 'false'
}

export const MODES = ['batched', 'per_call']

/** A real agent with a scripted model. `rm` is gated and `ls` is not. */
export function createGraph(interruptMode, options) {
  const { steps, execute, carry = (request) => request(), review = true } = options
  const schema = z.object({ path: z.string().min(1) })
  const body = ({ path }) => (execute(path), 'done')
  const calls = steps.map((step) =>
    step.map(({ path, toolCallId, name = 'rm' }) => ({ id: toolCallId, name, args: { path } })),
  )
  const agent = createAgent({
    model: new FakeToolCallingModel({ toolCalls: [...calls, []] }),
    tools: [tool(body, { name: 'rm', schema }), tool(() => 'files', { name: 'ls', schema })],
    checkpointer: new MemorySaver(),
    middleware: [humanInTheLoopMiddleware({ interruptOn: { rm: review }, interruptMode })],
  })
  const config = { configurable: { thread_id: 'thread' }, signal: options.signal }
  const resumes = []
  return {
    resumes,
    state: () => agent.graph.getState(config),
    say: (content = 'Tidy up') => agent.invoke({ messages: [{ role: 'user', content }] }, config),
    resume: (value) => {
      resumes.push(value)
      return carry(() => agent.invoke(new Command({ resume: value }), config))
    },
  }
}
