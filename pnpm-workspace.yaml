packages:
  - packages/*
  - apps/*
engineStrict: true
savePrefix: ""
ignoredBuiltDependencies:
  - esbuild
