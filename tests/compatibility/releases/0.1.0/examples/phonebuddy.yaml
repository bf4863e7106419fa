# The recipe of PhoneBuddy (arXiv 2606.23049): SFT on about 950,000 steps, then 50 updates of RL, once on
# real phones alone and once split evenly between real and mock ones. This file has not been run.
#
# "Reported" marks what summaries of the paper say. "Guess" marks what its authors have not published.
# Nor have they published their data or tasks, so bring your own:
#
#   phoneyard import lab-traces traces.json --format sharegpt
#   kubectl create configmap lab-tasks --from-file=tasks/     # with a `rubric` where adb cannot check
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: phonebuddy
spec:
  world: {phonesPerReplica: 256}
---
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata:
  name: phonebuddy
spec:
  model: {name: Qwen/Qwen3.5-4B, dialect: phonebuddy} # Reported.
  # huggingFace: {tokenSecretName: hugging-face, cacheClaimName: models}
  environments:
    - name: real
      devices: {selector: {matchLabels: {rack: a}}, count: 16} # Guess.
      tasks: {configMap: lab-tasks}
      reward:
        judge: {votes: 3} # A rubric judge is reported. The votes are a guess.
    - name: mock
      pool: {name: phonebuddy, count: 256} # Guess.
      tasks: {suite: world}
  # Reported as the judge. In the paper a second model writes the rubrics; here this one does.
  judge:
    model: Qwen/Qwen3.5-122B-A10B
    vllm:
      gpusPerReplica: 8
      # Its weights are about 250 GB. With `cacheClaimName` they go there instead.
      podTemplate: {container: {resources: {requests: {ephemeral-storage: 300Gi}}}}
      tolerations: &gpu-nodes [{key: nvidia.com/gpu, operator: Exists}]
  stages:
    - name: demos
      collect: {environments: [mock], episodes: 40000} # Guess: the mock share is not published.
    - name: sft
      sft:
        data: [{dataset: lab-traces}, {stage: demos}]
        # Reported: all parameters, in 1,115 updates of 512 packed sequences, from a rate of 1e-5.
        # We do not pack, so this batch gives as many updates from one pass, which is a guess.
        epochs: 1
        batchSize: 853
        learningRate: 1e-5
    - name: real-rl
      from: sft
      rl: &rl
        mix: {real: 1}
        updates: 50 # Reported.
        # The rest are guesses, as is GRPO itself.
        groupsPerUpdate: 8
        groupSize: 8
        samePhone: [real]
        learningRate: 1e-6
    - name: mixed-rl
      from: sft
      # The even split is reported. That both branches get as many real episodes is a guess.
      rl: {<<: *rl, mix: {real: 1, mock: 1}, groupsPerUpdate: 16}
    - name: compare
      eval: {checkpoints: [initial, sft, real-rl, mixed-rl], environments: [real, mock], split: test}
  # All hardware is a guess.
  trainer:
    gpusPerNode: 8
    cpu: 64
    memory: 512Gi
    tolerations: *gpu-nodes
    # A checkpoint is 63 GB, and passes through the pod's disk.
    podTemplate: {container: {resources: {requests: {ephemeral-storage: 100Gi}}}}
  inference:
    vllm: {replicas: 2, gpusPerReplica: 1, tolerations: *gpu-nodes}
  rollout: {workers: 2, cpu: 4, memory: 16Gi}
  tracking: {tensorboard: true}
