# The swarm, with a million live flakes.
version: 1
extends: swarm.yaml
layers:
  - { id: snow, birthRate: 50 }
