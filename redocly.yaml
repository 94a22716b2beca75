extends:
  - recommended-strict
telemetry: 'off'
rules:
  info-license: 'off'
  # The classic API keeps the paths that its clients call, such as POST /searcher/.
  no-path-trailing-slash: 'off'
