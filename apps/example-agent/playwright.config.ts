// Both examples are one Vite server on a free port. Paths in the config are relative to this file.
export { default } from '../example-assistant-ui/playwright.config.ts'
