#!/usr/bin/env node
// Not itself built, so that a workspace can link the command before the first build.
await import('../dist/cli/main.js')
