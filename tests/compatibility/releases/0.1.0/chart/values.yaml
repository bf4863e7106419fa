images:
  # Put before each name, such as registry.example.org/lab. Empty uses the names as they are.
  registry: ""
  # Empty uses the chart's appVersion.
  tag: ""
  # Also for the pods of pools and runs.
  pullPolicy: IfNotPresent
  # Names of Secrets. Each namespace that has pools or runs needs its own copy.
  pullSecrets: []
  # Also runs the broker, the dashboard and the node agent.
  operator: phoneyard-operator
  # Hosts mock phones.
  world: phoneyard-world
  # Runs every stage.
  trainer: phoneyard-trainer
  # Serves policies and judges, for runs that ask for it.
  vllm: phoneyard-vllm
  # The Android emulator of a pool.
  emulator: phoneyard-emulator
  # The trial store.
  minio: phoneyard-minio

# Where runs keep their data. Give one of s3, existingSecret and minio, or make the Secrets yourself.
storage:
  # Each gets the Secret phoneyard-storage, which runs use by default. They must exist.
  namespaces: [default]
  # Any S3 store. Helm keeps these keys in the release's record.
  s3:
    # Such as https://s3.lab.example:9000, without a path.
    endpoint: ""
    # It must exist.
    bucket: phoneyard
    # The key's id.
    accessKey: ""
    # The key's secret.
    secretKey: ""
    # Empty asks the store.
    region: ""
  # A Secret in the release's namespace with the keys of s3. Each install and upgrade copies it.
  existingSecret: ""
  # One MinIO, without TLS or redundancy, for trying things out.
  minio:
    # Run it, and point the storage Secrets at it.
    enabled: false
    # It is made at the first start.
    bucket: phoneyard
    persistence:
      # An uninstall keeps the volume and the keys. False loses the data with the pod.
      enabled: true
      # Of its volume.
      size: 50Gi
      # Empty uses the cluster's default.
      storageClassName: ""
    resources:
      requests: {cpu: 100m, memory: 256Mi}

crds:
  # Install and upgrade the resources' definitions. An uninstall keeps them.
  install: true

# The address that the operator, the broker, the dashboard and the agent bind.
listenHost: 0.0.0.0

# Of the operator, the broker, the dashboard, MinIO and the test.
nodeSelector: {}
# Of the same pods as nodeSelector.
tolerations: []
# Of the same pods as nodeSelector.
priorityClassName: ""

operator:
  # Serves /metrics and the probes.
  monitorPort: 8081
  resources:
    requests: {cpu: 100m, memory: 192Mi}

broker:
  # Serves gRPC.
  port: 7600
  # Serves /metrics and the probes.
  monitorPort: 7602
  # The host:port at which pods reach it. Empty uses its Service.
  address: ""
  # The host:port at which callers outside the cluster reach it. What is there must pass TLS through.
  externalAddress: ""
  # Of its Service. NodePort or LoadBalancer gives it an address outside the cluster.
  serviceType: ClusterIP
  tls:
    # A Secret of yours, with tls.crt and tls.key for the DNS name phoneyard-broker. Left empty, the
    # chart makes one that lasts ten years, and keeps it across upgrades.
    secretName: ""
    # Or have cert-manager issue and renew it, as in {kind: ClusterIssuer, name: lab-ca}.
    issuerRef: {}
    # The PEM certificate that signed either. Empty takes ca.crt from the Secret.
    authority: ""
  resources:
    requests: {cpu: 100m, memory: 96Mi}

dashboard:
  # Each viewer signs in with their own Kubernetes token. It speaks plain HTTP, so reach it by
  # kubectl port-forward, or through an Ingress of yours that has TLS and passes WebSockets.
  enabled: false
  # Serves the pages.
  port: 7610
  # The DNS names that browsers reach it by, such as your Ingress's. It refuses any other.
  hosts: []
  resources:
    requests: {cpu: 100m, memory: 256Mi}

pools:
  # Where each pool's pods serve /healthz and /metrics. With 0, for pods that share a network, a
  # stalled one is not restarted.
  monitorPort: 7602

agent:
  # False for a cluster without real phones.
  enabled: true
  # The nodes that have phones.
  nodeSelector:
    phoneyard.dev/phones: "true"
  # Of the agent's pods.
  tolerations: []
  # Of the agent's pods.
  priorityClassName: ""
  # 0 picks a free one.
  port: 7601
  # Serves /metrics and the probes. With 0, a stalled agent is not restarted.
  monitorPort: 7602
  # Makes the agent privileged, and gives it the node's /dev/bus/usb. False serves TCP phones only.
  usb: true
  # Keeps adb's key on the node, so that its phones do not ask again to be allowed.
  # With this empty and usb false, the agent meets the `restricted` Pod Security level.
  keyHostPath: /var/lib/phoneyard/adb
  # A Secret whose adbkey comes from `adb keygen`. A phone that allows it can move between nodes.
  keySecretName: ""
  # A Secret like a run's storage Secret, for APKs at s3:// addresses. Both are in this namespace.
  storageSecretName: ""
  # A ConfigMap whose `hook` is a script that starts and stops a phone's charging.
  chargeHookConfigMap: ""
  resources:
    requests: {cpu: 100m, memory: 192Mi}

networkPolicy:
  # Limits what may connect to the chart's pods. gRPC and the dashboard stay open to all.
  enabled: true
  # Who may read metrics, as a NetworkPolicy's `from`. This is every pod, and empty is no one.
  metricsFrom: [{namespaceSelector: {}}]

monitoring:
  # Makes ServiceMonitors, and a PodMonitor for pools, which need the Prometheus operator.
  enabled: false
  # And a PrometheusRule, from alerts.yaml.
  alerts: true
  # Between scrapes.
  interval: 30s
  # Those by which your Prometheus selects them.
  labels: {}
