# The stored run. It was stopped after the first update of `rl`.
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata: {name: frozen}
spec:
  model: {name: "s3://models/mini", dialect: compact, imageSize: {width: 32, height: 64}}
  environments:
    - {name: notes, pool: {name: world, count: 1}, tasks: {suite: notes}}
    - {name: mock, pool: {name: world, count: 1}, tasks: {suite: quick}}
    - {name: twin, pool: {name: world, count: 1}, tasks: {suite: quick}}
  stages:
    - name: demos
      collect: {environments: [notes], episodes: 2}
    - name: sft
      sft: {data: [{stage: demos}], batchSize: 8, learningRate: 1.0e-2, lora: {rank: 2}}
    - name: compare
      eval: {checkpoints: [sft@1, sft], environments: [mock], repeats: 2, temperature: 1}
    - name: rl
      rl:
        mix: {mock: 1, twin: 1}
        updates: 2
        groupsPerUpdate: 2
        groupSize: 2
        dropFlatGroups: false
        maxStaleness: 0
        learningRate: 1.0e-2
        curriculum: {}
        replay: {share: 1}
