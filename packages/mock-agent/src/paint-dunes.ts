const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="320" viewBox="0 0 640 320">
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#f6d8b8"/><stop offset="1" stop-color="#ef9f7c"/></linearGradient>
<path fill="url(#sky)" d="M0 0h640v320H0z"/><circle cx="440" cy="140" r="48" fill="#fff4e0"/>
<path fill="#cf7358" d="M0 200q140-80 300-10t340-10v140H0z"/>
<path fill="#9c4f49" d="M0 250q200-10 340-40t300 30v80H0z"/>
<path fill="#55303d" d="M0 262q160-40 320 10t320 6v42H0z"/></svg>`

/** The one picture that the image tool can make, as a data URL. */
export function paintDunes(): string {
  return `data:image/svg+xml;base64,${btoa(PICTURE)}`
}
