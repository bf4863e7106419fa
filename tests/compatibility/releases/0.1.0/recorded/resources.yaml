'android-world-pool.yaml: MockAppPool android-world':
  spec:
    replicas: 0
    autoscale: {maxReplicas: 8, idleSeconds: 1800}
    maxSurge: 1
    androidWorld:
      nodeSelector: {}
      tolerations: []
      image: registry.example/android_world:d9c569f
      protocol: stock
      cpu: '4'
      memory: 8Gi
      kvm: {resource: devic.es/kvm}
      bootTimeoutSeconds: 1800
      recycle: {afterLeases: 100, afterSeconds: 21600}
'baseline.yaml: RLRun baseline':
  spec:
    model:
      name: PhoneBuddyAI/PhoneBuddy-4B
      dialect: phonebuddy
      prompt: {configMap: phonebuddy-prompt, key: prompt}
      maxReplyTokens: 8192
      imageSize: {width: 1080, height: 2400}
      imageProcessor: {}
    seed: 0
    environments:
    - name: mock
      pool: {name: world, count: 64}
      tasks: {suite: world}
      tools:
        shell: false
        mcp: []
    stages:
    - name: compare
      attempt: 1
      eval:
        checkpoints: [initial]
        endpoints: []
        pairs: []
        environments: [mock]
        split: test
        repeats: 3
        temperature: 0.0
        interleave: true
    trainer:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      nodes: 1
      gpusPerNode: 0
      processesPerNode: 1
      microBatchSize: 8
      microBatchTokens: 16384
      shard: false
    rollout:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      workers: 1
      gpusPerWorker: 0
      batchSize: 64
    inference:
      vllm:
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations:
        - {key: nvidia.com/gpu, operator: Exists}
        frozenSeconds: 600
        replicas: 1
        gpusPerReplica: 1
        extraArgs: []
    tracking: {tensorboard: false}
    leases: {priority: -10, preemptible: true, graceSeconds: 300}
    storage: {secretName: phoneyard-storage}
    huggingFace: {}
    gpuWaitSeconds: 600
    suspend: false
  revisions: [59bf7f52]
'built-app.yaml: MockAppPool built':
  spec:
    replicas: 1
    maxSurge: 1
    world:
      nodeSelector: {}
      tolerations: []
      phonesPerReplica: 16
      screen: {width: 384, height: 768}
      apps:
      - {configMap: built-app}
      storageSecretName: phoneyard-storage
      interruptions: false
      cpu: 250m
'built-app.yaml: RLRun built':
  spec:
    model:
      name: builtin:tiny
      imageProcessor: {}
    seed: 0
    environments:
    - name: mock
      pool: {name: built, count: 16}
      tasks: {suite: built}
      tools:
        shell: false
        mcp: []
    stages:
    - name: demos
      attempt: 1
      collect:
        environments: [mock]
        episodes: 40
        grounding: false
        temperature: 0.7
    - name: sft
      attempt: 1
      sft:
        optimizer: Muon
        freezeVision: false
        keepCheckpoints: 3
        data:
        - {stage: demos, weight: 1.0}
        epochs: 4
        batchSize: 16
        learningRate: 0.0007
    - name: rl
      attempt: 1
      rl:
        optimizer: Muon
        freezeVision: false
        keepCheckpoints: 3
        mix: {mock: 1.0}
        updates: 2
        groupsPerUpdate: 2
        groupSize: 8
        samePhone: []
        dropFlatGroups: true
        maxRefills: 3
        maxEmptyUpdates: 10
        maxStaleness: 2
        lengthPenalty: 0.0
        scaleByStd: false
        averageOver: Tokens
        temperature: 1.0
        learningRate: 0.0002
        clipLow: 0.2
        clipHigh: 0.28
        importanceCorrection: true
        maxImportanceWeight: 2.0
        kl: 0.0
        maxLogprobGap: 0.5
    - name: compare
      attempt: 1
      eval:
        checkpoints: [sft, rl]
        endpoints: []
        pairs: []
        environments: [mock]
        split: train
        repeats: 1
        temperature: 0.0
        interleave: true
    trainer:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      nodes: 1
      gpusPerNode: 0
      processesPerNode: 1
      microBatchSize: 8
      microBatchTokens: 16384
      shard: false
    rollout:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      workers: 1
      gpusPerWorker: 0
      batchSize: 64
    inference: {}
    tracking: {tensorboard: false}
    leases: {priority: -10, preemptible: true, graceSeconds: 300}
    storage: {secretName: phoneyard-storage}
    huggingFace: {}
    gpuWaitSeconds: 600
    suspend: false
  revisions: [f33d46df, ccd95959, 050e9df3, 62ea8062]
'device.yaml: PhoneDevice phone-7':
  spec:
    namespaces: [research]
    apps: []
    scrub:
      clearPackages: [org.example.shop]
      clearFolders: []
      clearTemporaryFiles: false
      settings: []
    admitted: true
    cordoned: false
    acceptedApps: []
    requests: {reboot: 0, identify: 0, revoke: 0}
    tcp: {address: 'phone-7.lab.example:5555', nodeName: usb-1}
'emulator-pool.yaml: MockAppPool emulators':
  spec:
    replicas: 0
    autoscale: {maxReplicas: 8, idleSeconds: 900}
    maxSurge: 1
    emulator:
      nodeSelector: {}
      tolerations: []
      cores: 4
      memoryMebibytes: 4096
      kvm: {resource: devic.es/kvm, group: 108}
      apps:
      - package: org.example.shop
        url: s3://apks/shop.apk
        sha256: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
        splits: []
        permissions: []
      storageSecretName: phoneyard-storage
      preferences: {stayAwake: true, animations: false}
      bootTimeoutSeconds: 600
      recycle: {afterLeases: 100, afterSeconds: 21600}
'gpu.yaml: MockAppPool gpu-world':
  spec:
    replicas: 1
    maxSurge: 1
    world:
      nodeSelector: {}
      tolerations: []
      phonesPerReplica: 64
      screen: {width: 540, height: 1200}
      apps: []
      storageSecretName: phoneyard-storage
      interruptions: false
      cpu: 250m
'gpu.yaml: RLRun gpu':
  spec:
    model:
      name: HuggingFaceTB/SmolVLM-256M-Instruct
      imageProcessor: {do_image_splitting: false}
    seed: 0
    environments:
    - name: mock
      pool: {name: gpu-world, count: 64}
      tasks: {suite: world}
      tools:
        shell: false
        mcp: []
    stages:
    - name: demos
      attempt: 1
      collect:
        environments: [mock]
        episodes: 2000
        grounding: false
        temperature: 0.7
    - name: sft
      attempt: 1
      sft:
        optimizer: AdamW
        freezeVision: false
        keepCheckpoints: 3
        data:
        - {stage: demos, weight: 1.0}
        epochs: 1
        batchSize: 128
        learningRate: 1.0e-05
    - name: rl
      attempt: 1
      rl:
        optimizer: AdamW
        freezeVision: false
        keepCheckpoints: 3
        mix: {mock: 1.0}
        updates: 50
        groupsPerUpdate: 8
        groupSize: 8
        samePhone: []
        dropFlatGroups: true
        maxRefills: 3
        maxEmptyUpdates: 10
        maxStaleness: 2
        lengthPenalty: 0.0
        scaleByStd: false
        averageOver: Tokens
        temperature: 1.0
        learningRate: 1.0e-06
        clipLow: 0.2
        clipHigh: 0.28
        importanceCorrection: true
        maxImportanceWeight: 2.0
        kl: 0.0
        maxLogprobGap: 0.5
      trainer: {nodes: 1}
    - name: compare
      attempt: 1
      eval:
        checkpoints: [initial, sft, rl]
        endpoints: []
        pairs: []
        environments: [mock]
        split: test
        repeats: 8
        temperature: 0.0
        interleave: true
    trainer:
      cpu: '32'
      memory: 256Gi
      sharedMemory: 32Gi
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations:
      - {key: nvidia.com/gpu, operator: Exists}
      frozenSeconds: 600
      nodes: 2
      gpusPerNode: 8
      processesPerNode: 1
      microBatchSize: 8
      microBatchTokens: 16384
      shard: false
    rollout:
      cpu: '2'
      memory: 8Gi
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations:
      - {key: nvidia.com/gpu, operator: Exists}
      frozenSeconds: 600
      workers: 2
      gpusPerWorker: 0
      batchSize: 64
    inference:
      vllm:
        cpu: '4'
        memory: 24Gi
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations:
        - {key: nvidia.com/gpu, operator: Exists}
        frozenSeconds: 600
        replicas: 8
        gpusPerReplica: 1
        extraArgs: []
    tracking: {tensorboard: false}
    leases: {priority: -10, preemptible: true, graceSeconds: 300}
    storage: {secretName: phoneyard-storage}
    huggingFace: {}
    gpuWaitSeconds: 600
    suspend: false
  revisions: [68fc3307, c8c93967, c403cdaf, d4f52868]
'hosted.yaml: RLRun hosted':
  spec:
    model:
      name: builtin:tiny
      imageProcessor: {}
    seed: 0
    environments:
    - name: mock
      pool: {name: world, count: 16}
      tasks: {suite: world}
      tools:
        shell: false
        mcp: []
    stages:
    - name: compare
      attempt: 1
      eval:
        checkpoints: []
        endpoints:
        - url: http://openphone.lab.example:8000/v1
          model: hkuds/OpenPhone_model
          concurrency: 16
          timeoutSeconds: 180
          price: {prompt: 0.0, reply: 0.0}
          dialect: openphone
          maxReplyTokens: 8192
          name: small
        - url: https://models.lab.example/v1
          model: big-vlm
          secretName: cloud-key
          concurrency: 16
          timeoutSeconds: 180
          price: {prompt: 1.25, reply: 10.0}
          dialect: openphone
          maxReplyTokens: 8192
          name: large
        pairs:
        - {name: pair, device: small, cloud: large, memoryTokens: 1024}
        environments: [mock]
        split: test
        repeats: 1
        temperature: 0.0
        interleave: true
        costLimit: 20.0
    trainer:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      nodes: 1
      gpusPerNode: 0
      processesPerNode: 1
      microBatchSize: 8
      microBatchTokens: 16384
      shard: false
    rollout:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      workers: 1
      gpusPerWorker: 0
      batchSize: 64
    inference: {}
    tracking: {tensorboard: false}
    leases: {priority: -10, preemptible: true, graceSeconds: 300}
    storage: {secretName: phoneyard-storage}
    huggingFace: {}
    gpuWaitSeconds: 600
    suspend: false
  revisions: [9e941bc3]
'openphone.yaml: MockAppPool world':
  spec:
    replicas: 1
    maxSurge: 1
    world:
      nodeSelector: {}
      tolerations: []
      phonesPerReplica: 64
      screen: {width: 540, height: 1200}
      apps: []
      storageSecretName: phoneyard-storage
      interruptions: false
      cpu: 250m
'openphone.yaml: RLRun openphone':
  spec:
    model:
      name: Qwen/Qwen2.5-VL-3B-Instruct
      dialect: openphone
      imageProcessor: {}
    seed: 0
    environments:
    - name: mock
      pool: {name: world, count: 64}
      tasks: {suite: world}
      tools:
        shell: false
        mcp: []
    stages:
    - name: demos
      attempt: 1
      collect:
        environments: [mock]
        episodes: 700
        grounding: false
        temperature: 0.7
    - name: reasoning
      attempt: 1
      annotate:
        data:
        - {stage: demos}
        teacher:
          url: https://api.example.com/v1
          model: a-vision-model
          secretName: cloud
          concurrency: 16
          timeoutSeconds: 180
          price: {prompt: 1.25, reply: 10.0}
        temperature: 0.7
        costLimit: 100.0
    - name: sft
      attempt: 1
      sft:
        optimizer: AdamW
        freezeVision: true
        keepCheckpoints: 3
        data:
        - {stage: reasoning, weight: 1.0}
        epochs: 3
        batchSize: 32
        learningRate: 1.0e-05
    - name: more-demos
      attempt: 1
      collect:
        environments: [mock]
        episodes: 700
        grounding: false
        temperature: 0.7
    - name: more-reasoning
      attempt: 1
      annotate:
        data:
        - {stage: more-demos}
        teacher:
          url: https://api.example.com/v1
          model: a-vision-model
          secretName: cloud
          concurrency: 16
          timeoutSeconds: 180
          price: {prompt: 1.25, reply: 10.0}
        temperature: 0.7
        costLimit: 100.0
    - name: grpo
      attempt: 1
      offlineRl:
        optimizer: AdamW
        freezeVision: false
        keepCheckpoints: 3
        data:
        - {stage: more-reasoning, weight: 1.0}
        heldOut: 0.1
        epochs: 5
        groupsPerUpdate: 48
        groupSize: 4
        temperature: 1.0
        learningRate: 5.0e-06
        kl: 0.0005
    - name: compare
      attempt: 1
      eval:
        checkpoints: [sft, grpo]
        endpoints:
        - {url: 'https://api.example.com/v1', model: a-vision-model, secretName: cloud, concurrency: 16,
          timeoutSeconds: 180, maxReplyTokens: 8192, name: cloud}
        pairs:
        - {name: pair, device: grpo, cloud: cloud, memoryTokens: 1024}
        environments: [mock]
        split: test
        repeats: 1
        temperature: 0.0
        interleave: true
    trainer:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      nodes: 1
      gpusPerNode: 8
      processesPerNode: 1
      microBatchSize: 8
      microBatchTokens: 16384
      shard: false
    rollout:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      workers: 1
      gpusPerWorker: 0
      batchSize: 64
    inference:
      vllm:
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations: []
        frozenSeconds: 600
        replicas: 1
        gpusPerReplica: 1
        extraArgs: []
    tracking: {tensorboard: false}
    leases: {priority: -10, preemptible: true, graceSeconds: 300}
    storage: {secretName: phoneyard-storage}
    huggingFace: {}
    gpuWaitSeconds: 600
    suspend: false
  revisions: [5651ab6d, 3e4f6519, edf58b97, 49e38b29, e8f85fd5, 7be79069, 490391ec]
'phonebuddy.yaml: MockAppPool phonebuddy':
  spec:
    replicas: 1
    maxSurge: 1
    world:
      nodeSelector: {}
      tolerations: []
      phonesPerReplica: 256
      screen: {width: 540, height: 1200}
      apps: []
      storageSecretName: phoneyard-storage
      interruptions: false
      cpu: 250m
'phonebuddy.yaml: RLRun phonebuddy':
  spec:
    model:
      name: Qwen/Qwen3.5-4B
      dialect: phonebuddy
      imageProcessor: {}
    seed: 0
    environments:
    - name: real
      devices:
        selector:
          matchLabels: {rack: a}
          matchExpressions: []
        count: 16
      tasks: {configMap: lab-tasks}
      reward:
        judge: {votes: 3, temperature: 0.7, maxScreens: 12, maxReplyTokens: 4096}
      tools:
        shell: false
        mcp: []
    - name: mock
      pool: {name: phonebuddy, count: 256}
      tasks: {suite: world}
      tools:
        shell: false
        mcp: []
    stages:
    - name: demos
      attempt: 1
      collect:
        environments: [mock]
        episodes: 40000
        grounding: false
        temperature: 0.7
    - name: sft
      attempt: 1
      sft:
        optimizer: AdamW
        freezeVision: false
        keepCheckpoints: 3
        data:
        - {dataset: lab-traces, weight: 1.0}
        - {stage: demos, weight: 1.0}
        epochs: 1
        batchSize: 853
        learningRate: 1.0e-05
    - name: real-rl
      from: sft
      attempt: 1
      rl:
        optimizer: AdamW
        freezeVision: false
        keepCheckpoints: 3
        mix: {real: 1.0}
        updates: 50
        groupsPerUpdate: 8
        groupSize: 8
        samePhone: [real]
        dropFlatGroups: true
        maxRefills: 3
        maxEmptyUpdates: 10
        maxStaleness: 2
        lengthPenalty: 0.0
        scaleByStd: false
        averageOver: Tokens
        temperature: 1.0
        learningRate: 1.0e-06
        clipLow: 0.2
        clipHigh: 0.28
        importanceCorrection: true
        maxImportanceWeight: 2.0
        kl: 0.0
        maxLogprobGap: 0.5
    - name: mixed-rl
      from: sft
      attempt: 1
      rl:
        optimizer: AdamW
        freezeVision: false
        keepCheckpoints: 3
        mix: {mock: 1.0, real: 1.0}
        updates: 50
        groupsPerUpdate: 16
        groupSize: 8
        samePhone: [real]
        dropFlatGroups: true
        maxRefills: 3
        maxEmptyUpdates: 10
        maxStaleness: 2
        lengthPenalty: 0.0
        scaleByStd: false
        averageOver: Tokens
        temperature: 1.0
        learningRate: 1.0e-06
        clipLow: 0.2
        clipHigh: 0.28
        importanceCorrection: true
        maxImportanceWeight: 2.0
        kl: 0.0
        maxLogprobGap: 0.5
    - name: compare
      attempt: 1
      eval:
        checkpoints: [initial, sft, real-rl, mixed-rl]
        endpoints: []
        pairs: []
        environments: [real, mock]
        split: test
        repeats: 1
        temperature: 0.0
        interleave: true
    trainer:
      cpu: '64'
      memory: 512Gi
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations:
      - {key: nvidia.com/gpu, operator: Exists}
      frozenSeconds: 600
      podTemplate:
        container:
          resources:
            requests: {ephemeral-storage: 100Gi}
      nodes: 1
      gpusPerNode: 8
      processesPerNode: 1
      microBatchSize: 8
      microBatchTokens: 16384
      shard: false
    rollout:
      cpu: '4'
      memory: 16Gi
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      workers: 2
      gpusPerWorker: 0
      batchSize: 64
    inference:
      vllm:
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations:
        - {key: nvidia.com/gpu, operator: Exists}
        frozenSeconds: 600
        replicas: 2
        gpusPerReplica: 1
        extraArgs: []
    judge:
      model: Qwen/Qwen3.5-122B-A10B
      vllm:
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations:
        - {key: nvidia.com/gpu, operator: Exists}
        frozenSeconds: 600
        podTemplate:
          container:
            resources:
              requests: {ephemeral-storage: 300Gi}
        replicas: 1
        gpusPerReplica: 8
        extraArgs: []
    tracking: {tensorboard: true}
    leases: {priority: -10, preemptible: true, graceSeconds: 300}
    storage: {secretName: phoneyard-storage}
    huggingFace: {}
    gpuWaitSeconds: 600
    suspend: false
  revisions: [90fd985f, d6baa04f, 1c904942, 9c7de8d5, 5acc0f81]
'pool.yaml: MockAppPool world':
  spec:
    replicas: 2
    maxSurge: 1
    world:
      nodeSelector: {}
      tolerations: []
      phonesPerReplica: 256
      screen: {width: 540, height: 1200}
      apps: []
      storageSecretName: phoneyard-storage
      interruptions: false
      cpu: 250m
'profile.yaml: PhoneProfile rack-a':
  spec:
    namespaces: [research]
    apps: []
    scrub:
      clearPackages: []
      clearFolders: [/sdcard/Download]
      clearTemporaryFiles: false
      settings: []
    health: {minBatteryPercent: 15, resumeBatteryPercent: 30, maxCelsius: 42, resumeCelsius: 37, minFreeMebibytes: 500,
      resumeFreeMebibytes: 1000, maxDrops: 4, stableSeconds: 120, chargeFromPercent: 40, chargeToPercent: 80}
    selector:
      matchLabels: {rack: a}
      matchExpressions: []
    admit: true
'quota.yaml: PhoneQuota phones':
  spec: {devices: 4, poolPhones: 512, longestLeaseSeconds: 28800, highestPriority: 0}
'rlrun.yaml: MockAppPool world':
  spec:
    replicas: 1
    maxSurge: 1
    world:
      nodeSelector: {}
      tolerations: []
      phonesPerReplica: 128
      screen: {width: 384, height: 768}
      apps: []
      storageSecretName: phoneyard-storage
      interruptions: false
      cpu: 250m
'rlrun.yaml: RLRun demo':
  spec:
    model:
      name: builtin:tiny
      imageProcessor: {}
    seed: 0
    environments:
    - name: real
      devices:
        selector:
          matchLabels: {phoneyard.dev/stand-in: 'true'}
          matchExpressions: []
        count: 8
      tasks: {configMap: real-tasks}
      tools:
        shell: false
        mcp: []
    - name: mock
      pool: {name: world, count: 96}
      tasks: {suite: starter}
      tools:
        shell: false
        mcp: []
    stages:
    - name: screens
      attempt: 1
      collect:
        environments: [mock]
        episodes: 3600
        grounding: true
        temperature: 0.7
    - name: grounding
      attempt: 1
      sft:
        optimizer: Muon
        freezeVision: false
        keepCheckpoints: 3
        data:
        - {stage: screens, weight: 1.0}
        epochs: 4
        batchSize: 24
        learningRate: 0.002
      trainer: {processesPerNode: 2, threads: 1, microBatchSize: 6}
    - name: demos
      attempt: 1
      collect:
        environments: [mock]
        episodes: 18
        grounding: false
        temperature: 0.7
    - name: sft
      attempt: 1
      sft:
        optimizer: Muon
        freezeVision: false
        keepCheckpoints: 3
        data:
        - {stage: demos, weight: 1.0}
        epochs: 32
        batchSize: 16
        learningRate: 0.0007
    - name: mixed-rl
      attempt: 1
      rl:
        optimizer: Muon
        freezeVision: false
        keepCheckpoints: 3
        mix: {mock: 3.0, real: 1.0}
        updates: 60
        groupsPerUpdate: 8
        groupSize: 4
        samePhone: []
        dropFlatGroups: true
        maxRefills: 3
        maxEmptyUpdates: 10
        maxStaleness: 1
        curriculum: {patience: 6, cooldownUpdates: 4}
        lengthPenalty: 0.0
        scaleByStd: false
        averageOver: Tokens
        temperature: 1.3
        learningRate: 0.0004
        clipLow: 0.2
        clipHigh: 0.28
        importanceCorrection: true
        maxImportanceWeight: 2.0
        kl: 0.1
        maxLogprobGap: 0.5
    - name: compare
      attempt: 1
      eval:
        checkpoints: [initial, sft, mixed-rl]
        endpoints: []
        pairs: []
        environments: [real, mock]
        repeats: 23
        temperature: 0.0
        interleave: true
    trainer:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      nodes: 1
      gpusPerNode: 0
      processesPerNode: 1
      threads: 1
      microBatchSize: 32
      microBatchTokens: 16384
      shard: false
    rollout:
      gpuResource: nvidia.com/gpu
      nodeSelector: {}
      tolerations: []
      frozenSeconds: 600
      workers: 1
      gpusPerWorker: 0
      threads: 1
      batchSize: 64
    inference: {}
    tracking: {tensorboard: false}
    leases: {priority: -10, preemptible: true, graceSeconds: 300}
    storage: {secretName: phoneyard-storage}
    huggingFace: {}
    gpuWaitSeconds: 600
    suspend: false
  revisions: [0b9fd776, 626d1fa5, 8829836c, 2d71d0a5, cbef34e9, 47e337a7]
