/** What follows `://`, up to the path. */
const AUTHORITY = /(?<=:\/\/)[^\s/\\?#"'`<>()、，「」（）]+/gu
/** A letter outside ASCII, an escape, or a name before `@` that reads as the host. */
const MISLEADS = /[^ -~][^@]*$|%[^@]*$|^[^:@]*\.[^:@]*@/
/** A name with dots and no scheme, as in `curl example.com` or an email address. */
const BARE_HOST = /(?<![\p{L}\d.-])[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/gu
const FOREIGN = /[\p{sc=Cyrl}\p{sc=Grek}]/u
const MAX_HOST = 2000

/** No language mixes these scripts within a word. */
function mixesScripts(name: string): boolean {
  return name.split(/[.-]/).some((word) => FOREIGN.test(word) && /[a-z]/i.test(word))
}

function realHost(authority: string): string[] {
  try {
    return [new URL(`http://${authority}`).hostname]
  } catch {
    return []
  }
}

/** The ASCII form of each host in a text that could be taken for another. */
export function lookAlikeHosts(text: string): string[] {
  const suspects = (text.match(AUTHORITY) ?? []).filter(
    (authority) => authority.length > MAX_HOST || MISLEADS.test(authority),
  )
  const bare = FOREIGN.test(text) ? (text.match(BARE_HOST) ?? []).filter(mixesScripts) : []
  return [...new Set([...suspects, ...bare].flatMap(realHost))]
}
