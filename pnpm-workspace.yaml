packages:
  - packages/*
  - apps/*
  - bench
  - e2e
  - examples
  - jobs
  - released
  - scripts

# Neither needs its install script: esbuild's binary comes in an optional dependency, and protobufjs only prints advice.
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
