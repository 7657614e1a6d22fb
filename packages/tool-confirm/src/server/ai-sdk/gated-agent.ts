import {
  type Agent,
  type StreamTextTransform,
  ToolLoopAgent,
  type ToolLoopAgentSettings,
  type ToolSet,
} from 'ai'
import type { Gate } from '../types.ts'
import { gateOptions } from './gate-options.ts'
import type { AnyOutput, Context, OutputOnSix, Who } from './sdk-types.ts'

type Transform = StreamTextTransform<ToolSet>

/** On `ai` 6 nothing fits this type, where `ToolLoopAgentSettings` with these arguments is `any`. */
type Settings<
  CallOptions,
  Tools extends ToolSet,
  Runtime extends Context,
  Output extends AnyOutput,
> = ConstructorParameters<typeof ToolLoopAgent<CallOptions, Tools, Runtime, Output>>[0]

/**
 * A `ToolLoopAgent` with these settings, behind the gate. Make one for each request. Its `stream`
 * can ask a person. Its `generate` runs only what needs no answer, and rejects on a call that does.
 */
export function gatedAgent<
  CallOptions = never,
  Tools extends ToolSet = ToolSet,
  Runtime extends Context = Context,
  Output extends AnyOutput = never,
>(
  gate: Gate,
  who: Who,
  settings: Settings<CallOptions, Tools, Runtime, Output>,
): Agent<CallOptions, Tools, Runtime, Output>
/** The same on `ai` 6, whose agents have other type parameters. */
export function gatedAgent<
  CallOptions = never,
  Tools extends ToolSet = ToolSet,
  Output extends OutputOnSix = never,
>(
  gate: Gate,
  who: Who,
  settings: ToolLoopAgentSettings<CallOptions, Tools, Output>,
): Agent<CallOptions, Tools, Output>
export function gatedAgent(gate: Gate, who: Who, given: object): unknown {
  const settings = given as ToolLoopAgentSettings<unknown, ToolSet>

  /** An agent for one call. `transforms` gets the gate's, which exists only once it has prepared. */
  function agentFor(abortSignal?: AbortSignal, transforms?: Transform[]): Agent<unknown, ToolSet> {
    return new ToolLoopAgent<unknown, ToolSet>({
      ...settings,
      async prepareCall(call) {
        const prepared = { ...((await settings.prepareCall?.(call)) ?? call), abortSignal }
        const { experimental_transform, ...gated } = await gateOptions(gate, who, prepared as never)
        transforms?.push(...(experimental_transform as Transform[]))
        return gated as never
      },
    })
  }

  return {
    version: 'agent-v1',
    id: settings.id,
    tools: settings.tools as ToolSet,
    generate(call) {
      const abortSignal = call.abortSignal ?? who.signal
      return agentFor(abortSignal).generate({ ...call, abortSignal })
    },
    stream(call) {
      const abortSignal = call.abortSignal ?? who.signal
      const transforms: Transform[] = []
      const standIn: Transform = (options) => transforms[0]!(options)
      const experimental_transform = [standIn, call.experimental_transform ?? []].flat()
      return agentFor(abortSignal, transforms).stream({
        ...call,
        abortSignal,
        experimental_transform,
      })
    },
  } satisfies Agent<unknown, ToolSet>
}
