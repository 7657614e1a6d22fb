import * as v from 'valibot'

/** An error reply in the OpenAI style. */
export function errorReply(status: number, message: string): Response {
  return Response.json({ error: { message } }, { status })
}

/** The request's JSON body, or the reply that says what is wrong with it. */
export async function readBody<Output>(
  request: Request,
  schema: v.GenericSchema<unknown, Output>,
): Promise<Output | Response> {
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? '')) {
    return errorReply(415, 'The body must be application/json.')
  }
  const json: unknown = await request.json().catch(() => undefined)
  if (json === undefined) return errorReply(400, 'The body is not valid JSON.')
  const parsed = v.safeParse(schema, json)
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  return errorReply(400, `${v.getDotPath(issue) ?? 'The body'}: ${issue.message}`)
}
