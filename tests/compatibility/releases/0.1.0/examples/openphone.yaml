# OpenPhone's recipe: a teacher explains recorded steps, a 3B model imitates it and then practises
# single steps, and last it plays alone and with the cloud. The rates are OpenPhone's; the amounts
# and the mock phones are ours. It needs GPUs and a hosted model, and has not been run.
#
#   kubectl create secret generic cloud --from-literal=apiKey=...
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: world
spec:
  replicas: 1
  world: {phonesPerReplica: 64}
---
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata:
  name: openphone
spec:
  model: {name: Qwen/Qwen2.5-VL-3B-Instruct, dialect: openphone}
  environments:
    - name: mock
      pool: {name: world, count: 64}
      tasks: {suite: world}
  stages:
    - name: demos
      collect: {environments: [mock], episodes: 700}
    - name: reasoning
      annotate:
        data: [{stage: demos}]
        teacher:
          url: https://api.example.com/v1
          model: a-vision-model
          secretName: cloud
          price: {prompt: 1.25, reply: 10}
        costLimit: 100
    - name: sft
      sft: {data: [{stage: reasoning}], epochs: 3, learningRate: 1e-5, freezeVision: true}
    # Other episodes, so that those which it holds out are new to SFT too.
    - name: more-demos
      collect: {environments: [mock], episodes: 700}
    - name: more-reasoning
      annotate:
        data: [{stage: more-demos}]
        teacher:
          url: https://api.example.com/v1
          model: a-vision-model
          secretName: cloud
          price: {prompt: 1.25, reply: 10}
        costLimit: 100
    - name: grpo
      offlineRl:
        data: [{stage: more-reasoning}]
        epochs: 5
        groupsPerUpdate: 48
        groupSize: 4
        learningRate: 5e-6
        kl: 5e-4
    - name: compare
      eval:
        checkpoints: [sft, grpo]
        endpoints:
          - {name: cloud, url: https://api.example.com/v1, model: a-vision-model, secretName: cloud}
        pairs: [{name: pair, device: grpo, cloud: cloud}]
        environments: [mock]
        split: test
  trainer: {gpusPerNode: 8}
  inference: {vllm: {replicas: 1}}
