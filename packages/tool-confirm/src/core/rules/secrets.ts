/** Files and folders that hold secrets wherever they are. Storybook shows this list. */
export const SECRETS =
  '.env*, .ssh, .aws, .azure, .kube, .docker, .gnupg, .npmrc, .pypirc, .netrc, .pgpass, ' +
  '.git-credentials, .vault-token, *.pem, *.key, *.p12, *.pfx, *.tfstate, id_rsa, ' +
  'id_ecdsa, id_ed25519, credentials.json, secrets.*, secrets/*, etc/shadow'

function anyOf(names: string[]): string {
  const sourceOf = (name: string): string =>
    name.replace('*', '').replace('.', '\\.') + (name.endsWith('*') ? '' : '\\b')
  return `(?:${names.map(sourceOf).join('|')})`
}

const NAMES = SECRETS.split(', ').filter((name) => !name.startsWith('*'))
const ENDINGS = SECRETS.split(', ').filter((name) => name.startsWith('*'))

/** Each of those, as a whole segment of a path, an option's value or a Git revision. */
const SECRET = new RegExp(`(?:^|^-\\w+|[/=:{,*])${anyOf(NAMES)}|${anyOf(ENDINGS)}`, 'i')

/** What every path to a secret has. Most words of a command have none of it. */
const MAY_BE_SECRET = /[.*?[{]|id_|secrets|shadow|proc|environ/i

/** A home folder. The one above the working folder may be one. */
const HOME = String.raw`(~[\w.-]*|\$\{?home\}?|%userprofile%|/root|/(home|users)/[^/]+|\.\.)`

/** A dot path in a home folder, or `/proc`, which has every process's environment. */
const PRIVATE = new RegExp(String.raw`${HOME}/\.[^./]|(^|^-\w+|[=:{,]|\.\.)/proc\b|/environ$`, 'i')

/** A glob that could find a dot path, or `/proc`. */
const PRIVATE_GLOB = /(^|[/{,])\.[^./]|^\/[^/]*[*?[{]/

const ABOVE_PROJECTS = new RegExp(
  `^([a-z]:)?(${HOME}|/home|/users|/etc|/var|/run)?(/\\.\\.)*/?\\*?$`,
  'i',
)

function tidy(path: string): string {
  return path.trim().replace(/[\\/]+(\.[\\/]+)*/g, '/')
}

/** Whether a path names a well-known secret, or is a glob that could find one. */
export function namesSecret(path: string, isGlob = false): boolean {
  if (!MAY_BE_SECRET.test(path)) return false
  const tidied = tidy(path)
  return SECRET.test(tidied) || PRIVATE.test(tidied) || (isGlob && PRIVATE_GLOB.test(path))
}

/** Whether a folder is a home folder or above one, so that a search of all of it meets secrets. */
export function holdsSecrets(folder: string): boolean {
  const tidied = tidy(folder).replace(/\/\.$/, '/')
  return /^([/~]|\.\.|[a-z]:\/)/i.test(tidied) && ABOVE_PROJECTS.test(tidied)
}
