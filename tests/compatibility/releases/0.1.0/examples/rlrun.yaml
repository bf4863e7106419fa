# The demo: a model with random weights learns to read a screen, imitates a few demonstrations, and
# then improves by RL on mock and stand-in phones. Apply real-tasks.yaml too.
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: world
spec:
  replicas: 1
  world:
    phonesPerReplica: 128
    screen: {width: 384, height: 768}
---
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata:
  name: demo
spec:
  model: {name: builtin:tiny}
  seed: 0
  environments:
    - name: real
      # Only stand-ins: these tasks would wipe a real phone's contacts and messages.
      devices: {selector: {matchLabels: {phoneyard.dev/stand-in: "true"}}, count: 8}
      tasks: {configMap: real-tasks}
    - name: mock
      pool: {name: world, count: 96}
      tasks: {suite: starter}
  stages:
    # These two take the place of a real model's pre-training.
    - name: screens
      collect: {environments: [mock], episodes: 3600, grounding: true}
    - name: grounding
      sft: {data: [{stage: screens}], epochs: 4, batchSize: 24, optimizer: Muon, learningRate: 2e-3}
      trainer: {processesPerNode: 2, threads: 1, microBatchSize: 6}
    # Two demonstrations of each task: too few to master it, which leaves RL something to learn.
    - name: demos
      collect: {environments: [mock], episodes: 18}
    - name: sft
      sft: {data: [{stage: demos}], epochs: 32, batchSize: 16, optimizer: Muon, learningRate: 7e-4}
    - name: mixed-rl
      rl:
        mix: {real: 1, mock: 3}
        updates: 60
        # Many small groups: an update that sees few tasks teaches one answer for them all.
        groupsPerUpdate: 8
        groupSize: 4
        curriculum: {patience: 6}
        maxStaleness: 1
        temperature: 1.3
        kl: 0.1
        optimizer: Muon
        learningRate: 4e-4
    - name: compare
      eval: {checkpoints: [initial, sft, mixed-rl], environments: [real, mock], repeats: 23}
  trainer: {threads: 1, microBatchSize: 32}
  rollout: {threads: 1}
