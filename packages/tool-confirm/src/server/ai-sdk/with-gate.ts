import type { OutputInterface, streamText, ToolSet } from 'ai'
import type { Gate, RunOptions } from '../types.ts'
import { type AnyOptions, gateOptions } from './gate-options.ts'

type Context = Record<string, unknown>

type Options<
  Tools extends ToolSet,
  Runtime extends Context,
  Output extends OutputInterface,
> = Parameters<typeof streamText<Tools, Runtime, Output>>[0]

// oxlint-disable-next-line typescript/no-explicit-any -- the output on 6, and the context on 7
type OptionsOnSix<Tools extends ToolSet> = Parameters<typeof streamText<Tools, any>>[0]

/**
 * Puts the tools of one `streamText` call behind the gate: give it the options, and give
 * `streamText` what it returns. It rejects if a tool cannot be gated, or if the store fails.
 */
export function withGate<
  Tools extends ToolSet,
  Runtime extends Context = Context,
  Output extends OutputInterface = OutputInterface<string, string, never>,
>(
  gate: Gate,
  run: Omit<RunOptions, 'emit'>,
  options: Options<Tools, Runtime, Output>,
): Promise<Options<Tools, Runtime, Output>>
/** The same on `ai` 6, whose `streamText` has other type parameters. */
export function withGate<Tools extends ToolSet>(
  gate: Gate,
  run: Omit<RunOptions, 'emit'>,
  options: OptionsOnSix<Tools>,
): Promise<OptionsOnSix<Tools>>
export async function withGate(
  gate: Gate,
  run: Omit<RunOptions, 'emit'>,
  options: object,
): Promise<unknown> {
  // An agent hands `prepareCall` all of its settings, and then drops the gate's transform.
  if ('prepareCall' in options) {
    throw new TypeError(
      'withGate does not work in prepareCall, where no answer could reach the gate. Use gatedAgent(gate, who, settings) in place of new ToolLoopAgent(settings).',
    )
  }
  return gateOptions(gate, run, options as AnyOptions)
}
