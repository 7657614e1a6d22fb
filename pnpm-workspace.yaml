packages:
  - packages/*
  - apps/*
  - storybook

allowBuilds:
  bun: false
  workerd: false
  '@parcel/watcher': false
  esbuild: false
  msw: false
  sharp: false
nodeVersion: 24.15.0
skills:
  dirs: []
