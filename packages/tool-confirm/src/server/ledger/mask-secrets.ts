const MASK = '***'

/** A quoted text, or else a word. Text that was cut may lack its closing quote. */
const VALUE = String.raw`(?:\\"(?:(?!\\").)*(?:\\")?|"(?:[^"\\]|\\.)*"?|'[^']*'?|[^\s"'&;]+)`

const SECRET_NAME = String.raw`[\w.-]{0,40}(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|auth|credentials?|signature|sig)(?:[_-][\w-]{0,20})?`

const TOKEN_PREFIXES =
  'sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|ASIA|AIza|npm_|pypi-|hf_|eyJ'

/** In each, group 1 is what stays, and the rest of the match is the secret. */
const SECRETS = [
  /(-----BEGIN [A-Z ]*PRIVATE KEY-----)[^]*?(?:-----END [A-Z ]*-----|$)/g,
  /(\b(?:authorization|cookie)\s*:\s*)[^"'\r\n]+/gi,
  /(\b(?:Bearer|Basic)\s+)[\w.~+/=-]{4,}/gi,
  /(:\/\/)[^\s/"']+(?=@)/g,
  new RegExp(
    String.raw`(\b(?:${SECRET_NAME}|authorization|cookie)\\?["']?\s*[=:]\s*)${VALUE}`,
    'gi',
  ),
  new RegExp(String.raw`((?:^|\s)--?${SECRET_NAME}\s+)(?!-)${VALUE}`, 'gi'),
  /((?:^|\s)(?:-u\s*|--user[\s=]+)["']?[^\s:"']*:)[^\s"']+/g,
  new RegExp(
    String.raw`(\b(?:mysql\w*|mariadb|sshpass|docker login)\b[^|;&]*?\s-p\s*)${VALUE}`,
    'g',
  ),
  new RegExp(String.raw`(\bcurl\b[^|;&]*?\s(?:-b|--cookie)\s+)${VALUE}`, 'g'),
  new RegExp(String.raw`(\bredis-cli\b[^|;&]*?\s-a\s+)${VALUE}`, 'g'),
  new RegExp(String.raw`(\bconfig(?:ure)? set\s+${SECRET_NAME}\s+)${VALUE}`, 'gi'),
  new RegExp(String.raw`()\b(?:${TOKEN_PREFIXES})[\w.-]{8,}`, 'g'),
  // Any long run of letters and digits that is not a word.
  /()\b(?=[A-Za-z]*\d)[A-Za-z\d]{24,}/g,
]

/** A text with the well-known shapes of passwords, keys and tokens starred out. */
export function maskSecrets(text: string): string {
  return SECRETS.reduce((masked, secret) => masked.replace(secret, `$1${MASK}`), text)
}
