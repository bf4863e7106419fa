# PhoneBuddy's comparison in miniature: SFT, RL on stand-in phones alone, and RL on stand-in and mock
# phones, with three seeds. It needs `phoneyard up --stand-in-phones 8` and real-tasks.yaml.
apiVersion: v1
kind: List
items:
  - apiVersion: phoneyard.dev/v1alpha1
    kind: MockAppPool
    metadata: {name: ablation}
    spec:
      world:
        phonesPerReplica: 128
        screen: {width: 384, height: 768}

  # The base model, which can read a screen and knows no task. All three seeds start from it.
  - apiVersion: phoneyard.dev/v1alpha1
    kind: RLRun
    metadata: {name: ablation-base}
    spec:
      model: {name: builtin:tiny}
      environments:
        - {name: mock, pool: {name: ablation, count: 96}, tasks: {suite: starter}}
      stages:
        - name: screens
          collect: {environments: [mock], episodes: 3600, grounding: true}
        - name: grounding
          sft: {data: [{stage: screens}], epochs: 4, batchSize: 24, optimizer: Muon, learningRate: 2e-3}
      trainer: {processesPerNode: 2, threads: 1, microBatchSize: 6}
      rollout: {threads: 1}

  - &run
    apiVersion: phoneyard.dev/v1alpha1
    kind: RLRun
    metadata: {name: ablation-0}
    spec: &spec
      seed: 0
      model: {name: "run:ablation-base/grounding", dialect: compact}
      environments:
        - name: real
          # Only stand-ins: these tasks would wipe a real phone's contacts and messages.
          devices: {selector: {matchLabels: {phoneyard.dev/stand-in: "true"}}, count: 8}
          tasks: {configMap: real-tasks}
        - {name: mock, pool: {name: ablation, count: 32}, tasks: {suite: starter}}
      stages:
        - name: demos
          collect: {environments: [mock], episodes: 18}
        - name: sft
          sft: {data: [{stage: demos}], epochs: 32, batchSize: 16, optimizer: Muon, learningRate: 7e-4}
        # Flat groups are not refilled, so each branch uses 30 x 4 groups of 4 stand-in episodes.
        - name: real-rl
          from: sft
          rl: &rl
            mix: {real: 1}
            groupsPerUpdate: 4
            groupSize: 4
            updates: 30
            maxRefills: 0
            maxEmptyUpdates: 30
            curriculum: {patience: 6}
            maxStaleness: 1
            temperature: 1.3
            kl: 0.1
            optimizer: Muon
            learningRate: 4e-4
        - name: mixed-rl
          from: sft
          rl: {<<: *rl, mix: {real: 1, mock: 1}, groupsPerUpdate: 8}
        - name: compare
          eval: {checkpoints: [sft, real-rl, mixed-rl], environments: [real, mock], repeats: 25}
      trainer: {threads: 1, microBatchSize: 32}
      rollout: {threads: 1}

  - {<<: *run, metadata: {name: ablation-1}, spec: {<<: *spec, seed: 1}}
  - {<<: *run, metadata: {name: ablation-2}, spec: {<<: *spec, seed: 2}}
