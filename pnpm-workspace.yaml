packages:
  - packages/*
  - apps/*
  - bench
  - docs
managePackageManagerVersions: false
# An optional peer is installed only where a package lists it for its own tests.
autoInstallPeers: false
ignoredBuiltDependencies:
  - esbuild
# The OpenTelemetry SDKs need an API below 1.10, and two copies of the API do not see each other.
overrides:
  "@opentelemetry/api": ~1.9.0
