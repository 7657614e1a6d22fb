// A chat agent for workerd. Its name says whether it is behind the gate.
import { AIChatAgent } from '@cloudflare/ai-chat'
import { routeAgentRequest } from 'agents'
import { convertToModelMessages, stepCountIs, streamText, tool } from 'ai'
import { withGate } from '../../src/server/ai-sdk/index.ts'
import { createGate } from '../../src/server/index.ts'
import { call, inputSchema, scriptedModel } from '../ai-sdk-backend.ts'

export class Chat extends AIChatAgent {
  gate = createGate()
  executed = []
  model = scriptedModel([[call('a.txt'), call('b.txt', 'call_1')], [call('c.txt', 'call_2')]])

  async onChatMessage() {
    const execute = ({ path }) => (this.executed.push(path), `Removed ${path}`)
    const options = {
      model: this.model,
      tools: { remove: tool({ inputSchema, execute, needsApproval: true }) },
      messages: await convertToModelMessages(this.messages),
      stopWhen: stepCountIs(5),
    }
    const who = { user: 'user', session: this.name }
    const isGated = this.name.startsWith('gated')
    return streamText(
      isGated ? await withGate(this.gate, who, options) : options,
    ).toUIMessageStreamResponse()
  }

  async onRequest() {
    const prompt = JSON.stringify(this.model.doStreamCalls.at(-1)?.prompt)
    return Response.json({ executed: this.executed, messages: this.messages, prompt })
  }
}

export default {
  fetch: async (request, env) =>
    (await routeAgentRequest(request, env)) ?? new Response(null, { status: 404 }),
}
