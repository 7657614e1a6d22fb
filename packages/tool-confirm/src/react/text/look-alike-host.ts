/** What follows `://`, up to the path. */
const AUTHORITY = /(?<=:\/\/)[^\s/\\?#"'`<>()、，「」（）]+/gu
/** A name with dots and no scheme, as in `curl example.com` or an email address. */
const BARE_HOST = /(?<![\p{L}\d.-])[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/gu
const FOREIGN = /[\p{sc=Cyrl}\p{sc=Grek}]/u

/** Whether a host has an escape or a letter outside ASCII, or a name before `@` reads as the host. */
function misleads(authority: string): boolean {
  const hostStart = authority.lastIndexOf('@') + 1
  const login = authority.slice(0, hostStart)
  return (
    /[^ -~]|%/.test(authority.slice(hostStart)) || (login.includes('.') && !login.includes(':'))
  )
}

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
  const suspects = (text.match(AUTHORITY) ?? []).filter(misleads)
  const bare = FOREIGN.test(text) ? (text.match(BARE_HOST) ?? []).filter(mixesScripts) : []
  return [...new Set([...suspects, ...bare].flatMap(realHost))]
}
