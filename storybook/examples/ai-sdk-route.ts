import { convertToModelMessages, type LanguageModel, stepCountIs, streamText, tool } from 'ai'
import { createGate } from 'tool-confirm/server'
import { withGate } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'

const gate = createGate()

const tools = {
  getWeather: tool({
    inputSchema: z.object({ city: z.string() }),
    execute: ({ city }) => `It is 18 °C in ${city}.`,
  }),
}

/** Answers `POST /api/chat`. `user` is the id that your own sign-in gives. */
export async function chat(
  request: Request,
  user: string,
  model: LanguageModel,
): Promise<Response> {
  const { id, messages } = await request.json()
  const options = await withGate(
    gate,
    { user, session: id },
    { model, tools, messages: await convertToModelMessages(messages), stopWhen: stepCountIs(5) },
  )
  return streamText(options).toUIMessageStreamResponse()
}
