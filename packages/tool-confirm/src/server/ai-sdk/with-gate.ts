import type { streamText, ToolSet } from 'ai'
import { isRecord } from '../../core/values.ts'
import type { Gate } from '../types.ts'
import { gateOptions } from './gate-options.ts'
import type { AnyOptions, AnyOutput, Context, OutputOnSix, TextOutput, Who } from './sdk-types.ts'

type Options<Tools extends ToolSet, Runtime extends Context, Output extends AnyOutput> = Parameters<
  typeof streamText<Tools, Runtime, Output>
>[0]

type OptionsOnSix<Tools extends ToolSet, Output extends OutputOnSix> = Parameters<
  typeof streamText<Tools, Output>
>[0]

/**
 * Puts the tools of one `streamText` call behind the gate: give it the options, and give
 * `streamText` what it returns. It rejects if a tool cannot be gated, or if the store fails.
 */
export function withGate<
  Tools extends ToolSet,
  Runtime extends Context = Context,
  Output extends AnyOutput = TextOutput,
>(
  gate: Gate,
  run: Who,
  options: Options<Tools, Runtime, Output>,
): Promise<Options<Tools, Runtime, Output>>
/** The same on `ai` 6, whose `streamText` has other type parameters. */
export function withGate<Tools extends ToolSet, Output extends OutputOnSix = TextOutput>(
  gate: Gate,
  run: Who,
  options: OptionsOnSix<Tools, Output>,
): Promise<OptionsOnSix<Tools, Output>>
export async function withGate(gate: Gate, run: Who, options: object): Promise<unknown> {
  if (!isRecord(options)) {
    throw new TypeError(
      'withGate needs the gate, { user, session }, and the options of streamText.',
    )
  }
  // An agent hands `prepareCall` all of its settings, and then drops the gate's transform.
  if ('prepareCall' in options) {
    throw new TypeError(
      'withGate does not work in prepareCall, where no answer could reach the gate. Use gatedAgent(gate, who, settings) in place of new ToolLoopAgent(settings).',
    )
  }
  return gateOptions(gate, run, options as unknown as AnyOptions)
}
