images:
  # Put before each name, such as registry.example.org/lab. Empty uses the names as they are.
  registry: ""
  # Empty uses the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # Also runs the broker and the node agent.
  operator: phoneyard-operator
  world: phoneyard-world
  trainer: phoneyard-trainer

crds:
  # Install and upgrade the resources' definitions. An uninstall keeps them.
  install: true

# The address that the operator, the broker and the agent bind.
listenHost: 0.0.0.0

# Of the operator and the broker.
tolerations: []

operator:
  healthPort: 8081
  resources:
    requests: {cpu: 100m, memory: 192Mi}

broker:
  port: 7600
  # The host:port at which hosts and workers reach it. Empty uses its Service.
  address: ""
  resources:
    requests: {cpu: 100m, memory: 96Mi}

agent:
  # The nodes that have phones.
  nodeSelector:
    phoneyard.dev/phones: "true"
  tolerations: []
  # 0 picks a free one.
  port: 7601
  # Makes the agent privileged, and gives it the node's /dev/bus/usb. False serves TCP phones only.
  usb: true
  # Keeps adb's key on the node, so that its phones do not ask again to be allowed.
  keyHostPath: /var/lib/phoneyard/adb
  resources:
    requests: {cpu: 100m, memory: 192Mi}
