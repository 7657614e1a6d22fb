import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import type { LanguageModel } from 'ai'
import { mockModel } from './mock-model.ts'

/** The endpoint that the environment names, or else the offline mock. */
export function pickModel(): Exclude<LanguageModel, string> {
  const baseURL = process.env.OPENAI_BASE_URL?.trim()
  const name = process.env.OPENAI_MODEL?.trim()
  if (!baseURL) return mockModel()
  if (!name) throw new Error('OPENAI_BASE_URL is set, so OPENAI_MODEL must name a model.')
  return createOpenAICompatible({ name: 'endpoint', baseURL, apiKey: process.env.OPENAI_API_KEY })(
    name,
  )
}
