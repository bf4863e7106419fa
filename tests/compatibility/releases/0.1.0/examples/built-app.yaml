# Trains the tiny model on an app from `phoneyard world build`. See docs/builder.md.
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: built
spec:
  replicas: 1
  world:
    phonesPerReplica: 16
    screen: {width: 384, height: 768}
    apps: [{configMap: built-app}]
---
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata:
  name: built
spec:
  model: {name: builtin:tiny}
  environments:
    - name: mock
      pool: {name: built, count: 16}
      tasks: {suite: built}
  stages:
    - name: demos
      collect: {environments: [mock], episodes: 40}
    - name: sft
      sft: {data: [{stage: demos}], epochs: 4, batchSize: 16, optimizer: Muon, learningRate: 7e-4}
    - name: rl
      rl: {mix: {mock: 1}, updates: 2, groupsPerUpdate: 2, optimizer: Muon, learningRate: 2e-4}
    - name: compare
      eval: {checkpoints: [sft, rl], environments: [mock], split: train}
