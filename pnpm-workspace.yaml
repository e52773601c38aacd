packages:
  - packages/*/*
  - apps/*
engineStrict: true
savePrefix: ""
ignoredBuiltDependencies:
  - "@ast-grep/cli"
  - "@parcel/watcher"
  - esbuild
overrides:
  # The version that knip pins needs Node 22.
  "knip>strip-json-comments": 5.0.3
