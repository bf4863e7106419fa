# For 2 nodes with 8 GPUs each. Fine-tuning takes both. In RL one learns, and the other samples.
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: gpu-world
spec:
  world: {phonesPerReplica: 64}
---
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata:
  name: gpu
spec:
  model:
    name: HuggingFaceTB/SmolVLM-256M-Instruct
    imageProcessor: {do_image_splitting: false}
  # huggingFace: {tokenSecretName: hugging-face, cacheClaimName: models}
  environments:
    - {name: mock, pool: {name: gpu-world, count: 64}, tasks: {suite: world}}
  stages:
    - name: demos
      collect: {environments: [mock], episodes: 2000}
    - name: sft
      sft: {data: [{stage: demos}], batchSize: 128, learningRate: 1e-5}
    - name: rl
      rl: {mix: {mock: 1}, updates: 50}
      trainer: {nodes: 1}
    - name: compare
      eval: {checkpoints: [initial, sft, rl], environments: [mock], split: test, repeats: 8}
  trainer:
    nodes: 2
    gpusPerNode: 8
    cpu: 32
    memory: 256Gi
    sharedMemory: 32Gi
    tolerations: &gpu-nodes [{key: nvidia.com/gpu, operator: Exists}]
    # queueName: research
  inference:
    vllm:
      replicas: 8
      gpusPerReplica: 1
      cpu: 4
      memory: 24Gi
      tolerations: *gpu-nodes
  rollout:
    workers: 2
    cpu: 2
    memory: 8Gi
    tolerations: *gpu-nodes
